import type { Dataset } from "@harmonia/core";
import { ARROW, type Entry } from "../layouts/entries.js";

/** A candidate as a file lists it. `parse` and `ur` are left out where they are the surface. */
export interface WrittenRow extends Entry {
  /** Whether it is the first of its tableau. */
  opens: boolean;
  /** Whether it is the first parse of its surface. Only that one has the `count`. */
  first: boolean;
}

export function* writtenRows(data: Dataset): Iterable<WrittenRow> {
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    const input = data.words[data.tableauWord[tableau]];
    // Surfaces are numbered in the order in which they first appear.
    let unseen = data.surfaceStart[tableau];
    for (let row = data.tableauStart[tableau]; row < data.tableauStart[tableau + 1]; row++) {
      const index = data.rowSurface[row];
      const [surface, parse, ur] = [
        data.surfaces[index],
        data.parses[row],
        data.urs[data.rowUr[row]],
      ];
      const first = index === unseen;
      if (first) unseen++;
      yield {
        row,
        opens: row === data.tableauStart[tableau],
        first,
        input,
        surface,
        parse: parse === surface ? undefined : parse,
        ur: ur === surface ? undefined : ur,
        count: first ? data.counts[index] : 0,
      };
    }
  }
}

/** A candidate's name in the formats that have one cell for it. */
export function labelOf({ surface, parse }: Entry): string {
  return parse === undefined ? surface : `${surface} ${ARROW} ${parse}`;
}
