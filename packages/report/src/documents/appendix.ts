import type { Block } from "../document.js";
import { formatCell } from "../numbers.js";

/** About two pages. */
const MOST_ROWS_IN_PLACE = 100;

/** Moves long tables to the end, so that they do not bury the figures, warnings and methods. */
export function withAppendix(blocks: readonly Block[]): Block[] {
  const appendix: Block[] = [];
  const body = blocks.map((block): Block => {
    if (block.kind !== "table" || !block.caption || block.rows.length <= MOST_ROWS_IN_PLACE) {
      return block;
    }
    const label = `Table A${appendix.length + 1}`;
    appendix.push({ ...block, caption: `${label}. ${block.caption}` });
    const rows = formatCell(block.rows.length, "count");
    const text = `${block.caption.replace(/\.$/, "")}: see ${label} in the appendix (${rows} rows).`;
    return { kind: "paragraph", text };
  });
  return appendix.length > 0 ? [...body, { kind: "heading", text: "Appendix" }, ...appendix] : body;
}
