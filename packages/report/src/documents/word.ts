import { officeFile, type Part } from "@harmonia/office";
import type { Document, FigureBlock } from "../document.js";
import type { Grid } from "../layout/grid.js";
import { escapeMarkup } from "../layout/text.js";
import { BULLETS, SETTINGS, STYLES } from "./word-styles.js";
import { TEXT_WIDTH, wordTable } from "./word-table.js";
import { KEEP_WITH_NEXT, paragraph, run, setting } from "./word-text.js";
import { writeBlocks } from "./writer.js";

interface Picture {
  png: Uint8Array;
  width: number;
  height: number;
}

export interface EmbeddedFigures {
  /** A figure from `toPng`, with the size of its drawing. */
  figurePng?(block: FigureBlock): Picture;
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const DRAWING = `${SCHEMAS}/drawingml/2006`;
const NAMESPACES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships" xmlns:wp="${DRAWING}/wordprocessingDrawing"`;
const CONTENT = "application/vnd.openxmlformats-officedocument.wordprocessingml";
const A4 =
  '<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1440" w:right="1150" w:bottom="1440" w:left="1150" w:header="708" w:footer="708" w:gutter="0"/></w:sectPr>';
const ROOM_IN_PIXELS = { width: TEXT_WIDTH / 15, height: 850 };
/** Word measures pictures in English Metric Units. */
const UNITS_PER_PIXEL = 9525;

/**
 * A .docx file whose tables are Word's own, so that they can be pasted and edited.
 *
 * @example
 * const bytes = await toWord({ blocks: tableauBlocks(data, { grammar }) });
 */
export async function toWord(
  { title, blocks }: Document,
  { figurePng }: EmbeddedFigures = {},
): Promise<Uint8Array> {
  const parts = Object.entries({ styles: STYLES, numbering: BULLETS, settings: SETTINGS }).map(
    ([name, content]): Part => ({
      path: `${name}.xml`,
      contentType: `${CONTENT}.${name}+xml`,
      relation: name,
      content: [`<w:${name} ${NAMESPACES}>`, ...content, `</w:${name}>`],
    }),
  );
  const styled = (text: string, style: string): string =>
    paragraph(run(text), setting("pStyle", style));
  const pieces = writeBlocks<Iterable<string>>(blocks, {
    heading: (text: string): string[] => [styled(text, "Heading2")],
    paragraph: (text: string): string[] => [paragraph(run(text))],
    notes: (items: string[]): string[] => items.map((item) => styled(item, "ListBullet")),
    *grid(grid: Grid): Generator<string> {
      if (grid.caption) yield paragraph(run(grid.caption), KEEP_WITH_NEXT);
      yield* wordTable(grid);
      // Word joins tables that touch.
      yield paragraph("");
    },
    figure:
      figurePng &&
      ((block: FigureBlock): string[] => {
        const picture = figurePng(block);
        const path = `media/figure${parts.length}.png`;
        const id = parts.push({
          path,
          contentType: "image/png",
          relation: "image",
          content: picture.png,
        });
        return [
          paragraph(drawing(picture, id, block), KEEP_WITH_NEXT),
          paragraph(run(block.caption)),
        ];
      }),
  });
  function* body(): Generator<string> {
    yield `<w:document ${NAMESPACES}><w:body>${title ? styled(title, "Heading1") : ""}`;
    for (const piece of pieces) yield* piece;
    yield `${A4}</w:body></w:document>`;
  }
  const contentType = `${CONTENT}.document.main+xml`;
  return officeFile("word", { path: "document.xml", contentType, content: body() }, parts);
}

function drawing({ width, height }: Picture, id: number, { name, caption }: FigureBlock): string {
  const shrink = Math.min(1, ROOM_IN_PIXELS.width / width, ROOM_IN_PIXELS.height / height);
  const units = (pixels: number): number => Math.round(pixels * shrink * UNITS_PER_PIXEL);
  const size = `cx="${units(width)}" cy="${units(height)}"`;
  const label = `id="${id}" name="${escapeMarkup(name)}" descr="${escapeMarkup(caption)}"`;
  return `<w:r><w:drawing><wp:inline><wp:extent ${size}/><wp:docPr ${label}/>
<a:graphic xmlns:a="${DRAWING}/main"><a:graphicData uri="${DRAWING}/picture"><pic:pic xmlns:pic="${DRAWING}/picture">
<pic:nvPicPr><pic:cNvPr ${label}/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="rId${id}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
}
