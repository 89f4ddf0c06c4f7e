import type * as Docx from "docx";
import type { Document, FigureBlock } from "../document.js";
import type { Grid } from "../layout/grid.js";
import { visible } from "../layout/text.js";
import { TEXT_WIDTH, wordTable } from "./word-table.js";
import { writeBlocks } from "./writer.js";

export interface EmbeddedFigures {
  /** A figure from `toPng`, with the size of its drawing. */
  figurePng?(block: FigureBlock): { png: Uint8Array; width: number; height: number };
}

type Part = (Docx.Paragraph | Docx.Table)[];

/** What an A4 page leaves on each side of the text. */
const MARGIN = 1150;
const FONT = "Times New Roman";
const ROOM_IN_PIXELS = { width: TEXT_WIDTH / 15, height: 850 };

/** A .docx file whose tables are Word's own, so that they can be pasted and edited. */
export async function toWord(
  { title, blocks }: Document,
  { figurePng }: EmbeddedFigures = {},
): Promise<Uint8Array> {
  const docx = await import("docx");
  const paragraph = (text: string, options?: Docx.IParagraphOptions): Docx.Paragraph =>
    new docx.Paragraph({ text: visible(text), ...options });
  const parts = writeBlocks<Part>(blocks, {
    heading: (text: string): Part => [paragraph(text, { heading: "Heading2" })],
    paragraph: (text: string): Part => [paragraph(text)],
    notes: (items: string[]): Part =>
      items.map((item) => paragraph(item, { bullet: { level: 0 } })),
    grid: (grid: Grid): Part => [
      ...(grid.caption ? [paragraph(grid.caption, { keepNext: true })] : []),
      wordTable(docx, grid),
      // Word joins tables that touch.
      paragraph(""),
    ],
    figure:
      figurePng &&
      ((block: FigureBlock): Part => {
        const { png, width, height } = figurePng(block);
        const shrink = Math.min(1, ROOM_IN_PIXELS.width / width, ROOM_IN_PIXELS.height / height);
        const transformation = { width: width * shrink, height: height * shrink };
        const image = new docx.ImageRun({ type: "png", data: png, transformation });
        return [
          new docx.Paragraph({ children: [image], keepNext: true }),
          paragraph(block.caption),
        ];
      }),
  });
  const heading = (size: number): Docx.IBaseParagraphStyleOptions => ({
    run: { font: FONT, size, bold: true, color: "000000" },
    paragraph: { keepNext: true, spacing: { before: 240, after: 120 } },
  });
  const file = new docx.Document({
    title: visible(title),
    creator: "Harmonia",
    styles: {
      default: {
        document: {
          run: { font: FONT, size: 22 },
          paragraph: { spacing: { after: 120 } },
        },
        heading1: heading(32),
        heading2: heading(26),
      },
    },
    sections: [
      {
        properties: { page: { margin: { left: MARGIN, right: MARGIN } } },
        children: [paragraph(title, { heading: "Heading1" }), ...parts.flat()],
      },
    ],
  });
  return new Uint8Array(await docx.Packer.toArrayBuffer(file));
}
