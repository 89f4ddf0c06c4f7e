/// <reference path="./pdfkit.d.ts" />
import type { EmbeddedFont } from "pdfkit";
import type { Drawing } from "../draw.js";

const POINTS_PER_PIXEL = 0.75;

/** One page the size of the figure, in vectors, with the font embedded. */
export async function toPdf(drawing: Drawing, { font }: { font: Uint8Array }): Promise<Uint8Array> {
  const [{ default: PdfDocument }, { toBytes }, { default: addSvg }] = await Promise.all([
    import("pdfkit"),
    import("pdfkit/output"),
    import("svg-to-pdfkit"),
  ]);
  const [width, height] = [drawing.width * POINTS_PER_PIXEL, drawing.height * POINTS_PER_PIXEL];
  // A fixed date, so that one figure is always the same bytes.
  const info = { CreationDate: new Date(0) };
  const pdf = new PdfDocument({ size: [width, height], font: null, info });
  const bytes = toBytes(pdf);
  pdf.registerFont("figure", font).font("figure");
  keepDiacritics(pdf._font);
  addSvg(pdf, drawing.svg, 0, 0, { width, height, fontCallback: (): string => "figure" });
  pdf.end();
  return bytes;
}

/** svg-to-pdfkit skips glyphs of no width, as diacritics are, and moves marks down that go up. */
function keepDiacritics(font: EmbeddedFont): void {
  const encode = font.encode.bind(font);
  font.encode = (text: string): ReturnType<EmbeddedFont["encode"]> => {
    const [glyphs, positions] = encode(text);
    const mended = positions.map((position) => ({
      ...position,
      advanceWidth: position.advanceWidth || 1,
      yOffset: -position.yOffset,
    }));
    return [glyphs, mended];
  };
}
