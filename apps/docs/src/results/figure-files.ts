import type { FigureBlock } from "@harmonia/report";
import { type Drawing, type DrawOptions, drawFigure, toPdf, toPng } from "@harmonia/report/figures";
import wasmAddress from "@resvg/resvg-wasm/index_bg.wasm?url";
import fontAddress from "dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?url";
import { fetchBytes } from "../ui/files.js";

export type FigureFormat = "svg" | "png" | "pdf";

export function draw({ figure }: FigureBlock, look?: Omit<DrawOptions, "document">): Drawing {
  return drawFigure(figure, { document, ...look });
}

export async function render(drawing: Drawing, format: FigureFormat): Promise<Uint8Array> {
  if (format === "svg") return new TextEncoder().encode(drawing.svg);
  const font = await fetchBytes(fontAddress);
  if (format === "pdf") return toPdf(drawing, { font });
  return toPng(drawing, { font, wasm: await fetchBytes(wasmAddress) });
}
