import type { Document, FigureBlock } from "../document.js";
import type { Drawing } from "../figures/index.js";
import { withAppendix } from "./appendix.js";
import { toHtml } from "./html.js";
import { toLatex } from "./latex.js";
import { toMarkdown } from "./markdown.js";
import { toTypst } from "./typst.js";
import { toWord } from "./word.js";

export type DocumentFormat = "html" | "docx" | "md" | "tex" | "typ";

/** How figures are made, which differs between Node and a page. */
export interface FigureMaker {
  draw(block: FigureBlock): Drawing;
  render(drawing: Drawing, format: "svg" | "png" | "pdf"): Promise<Uint8Array>;
  /** Where a linked figure goes, from the document's folder and without its extension. */
  stem(block: FigureBlock): string;
}

export interface DocumentFiles {
  content: string | Uint8Array;
  /** Path → figure, for the formats that cannot hold their own. */
  linked: Map<string, Uint8Array>;
}

/** A whole report in any format, with its long tables last and its figures as the format needs them. */
export async function documentFiles(
  { blocks, ...frame }: Document,
  format: DocumentFormat,
  { draw, render, stem }: FigureMaker,
): Promise<DocumentFiles> {
  const document = { ...frame, blocks: withAppendix(blocks) };
  const linked = new Map<string, Uint8Array>();
  if (format === "html") {
    return { content: toHtml(document, { figureSvg: (block) => draw(block).svg }), linked };
  }
  const figures = blocks.filter((block) => block.kind === "figure");
  if (format === "docx") {
    type Picture = Drawing & { png: Uint8Array };
    const pictures = new Map<FigureBlock, Picture>();
    for (const block of figures) {
      const drawing = draw(block);
      pictures.set(block, { ...drawing, png: await render(drawing, "png") });
    }
    const figurePng = (block: FigureBlock): Picture => pictures.get(block) as Picture;
    return { content: await toWord(document, { figurePng }), linked };
  }
  const kind = format === "tex" ? "pdf" : "svg";
  const figurePath = (block: FigureBlock): string => `${stem(block)}.${kind}`;
  for (const block of figures) linked.set(figurePath(block), await render(draw(block), kind));
  const write = { md: toMarkdown, tex: toLatex, typ: toTypst }[format];
  return { content: write(document, { figurePath }), linked };
}
