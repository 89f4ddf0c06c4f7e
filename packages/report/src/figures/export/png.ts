import type { Drawing } from "../draw.js";
import { FONT_FAMILY } from "../svg.js";

export interface PngOptions {
  /** The bytes of `dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf`, or of another font with IPA. */
  font: Uint8Array;
  /** The bytes of `@resvg/resvg-wasm/index_bg.wasm`. */
  wasm: Uint8Array;
  /** Pixels for each CSS pixel. The default gives 384 to the inch. */
  scale?: number;
}

/** A very large figure is drawn coarser rather than exhaust memory. */
const MOST_PIXELS = 40e6;

// The renderer may be started only once.
let started: Promise<void> | undefined;

export async function toPng(
  { svg, width, height }: Drawing,
  { font, wasm, scale = 4 }: PngOptions,
): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  started ??= initWasm(wasm);
  await started;
  const renderer = new Resvg(svg, {
    fitTo: { mode: "zoom", value: Math.min(scale, Math.sqrt(MOST_PIXELS / (width * height))) },
    font: { fontBuffers: [font], defaultFontFamily: FONT_FAMILY },
  });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
