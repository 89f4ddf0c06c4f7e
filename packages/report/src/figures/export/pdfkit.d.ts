// What is used of pdfkit. Its published types are for an older version, and bring in Node's globals.
declare module "pdfkit" {
  export interface EmbeddedFont {
    encode(text: string): [string[], { advanceWidth: number; yOffset: number }[]];
  }

  export default class PdfDocument {
    constructor(options: { size: [number, number]; font: null; info: { CreationDate: Date } });
    _font: EmbeddedFont;
    registerFont(name: string, font: Uint8Array): this;
    font(name: string): this;
    end(): void;
  }
}

declare module "pdfkit/output" {
  export function toBytes(document: import("pdfkit").default): Promise<Uint8Array>;
}

declare module "svg-to-pdfkit" {
  export default function addSvg(
    document: import("pdfkit").default,
    svg: string,
    x: number,
    y: number,
    options: { width: number; height: number; fontCallback(): string },
  ): void;
}
