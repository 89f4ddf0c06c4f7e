import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Block, FigureBlock } from "@harmonia/report";
import type { Drawing } from "@harmonia/report/figures";
import { distinctNames } from "./file-names.js";
import type { OutputFile } from "./files.js";
import type { FigureFormat } from "./report-flags.js";

export interface DrawnFigure extends Drawing {
  /** Safe in any file system and in LaTeX, and different from the other figures'. */
  name: string;
}

export type DrawnFigures = Map<FigureBlock, DrawnFigure>;

// One run may want the same figures in several reports.
const drawings = new WeakMap<FigureBlock, Drawing>();

export async function drawFigures(blocks: readonly Block[]): Promise<DrawnFigures> {
  const figures = blocks.filter((block) => block.kind === "figure");
  const drawn: DrawnFigures = new Map();
  if (figures.length === 0) return drawn;
  const [{ drawFigure }, { parseHTML }] = await Promise.all([
    import("@harmonia/report/figures"),
    import("linkedom/worker"),
  ]);
  const { document } = parseHTML("<html></html>");
  const nameOf = distinctNames();
  for (const block of figures) {
    const drawing = drawings.get(block) ?? drawFigure(block.figure, { document });
    drawings.set(block, drawing);
    drawn.set(block, { ...drawing, name: nameOf(block.name) });
  }
  return drawn;
}

export async function figureFiles(
  figures: DrawnFigures,
  folder: string,
  format: FigureFormat,
): Promise<OutputFile[]> {
  const files: OutputFile[] = [];
  for (const figure of figures.values()) {
    const content = await render(figure, format);
    files.push({ path: join(folder, `${figure.name}.${format}`), content, makeFolder: true });
  }
  return files;
}

export async function render(drawing: Drawing, format: FigureFormat): Promise<Uint8Array> {
  if (format === "svg") return Buffer.from(drawing.svg);
  const { toPdf, toPng } = await import("@harmonia/report/figures");
  const font = await installed("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf");
  if (format === "pdf") return toPdf(drawing, { font });
  return toPng(drawing, { font, wasm: await installed("@resvg/resvg-wasm/index_bg.wasm") });
}

function installed(file: string): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve(file));
}
