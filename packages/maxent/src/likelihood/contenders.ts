import type { Design } from "./design.js";
import type { Likelihood } from "./likelihood.js";
import { selectRows } from "./select.js";

/**
 * The candidates that have mattered so far: the attested ones, and any that was likely under some
 * weights. Leaving the others out can only lower the loss, and under most weights hardly does.
 */
export interface Contenders {
  /** The design with only those rows. */
  design(): Design;
  /**
   * Admits the likeliest outsiders under the weights last evaluated: in each tableau, those within
   * a factor of `range` of the best of them, and expected more than `least` times.
   */
  admit(range: number, least: number): void;
}

export function contenders({ design, probability }: Likelihood): Contenders {
  const { tableauStart, tokens } = design;
  const kept = new Uint8Array(design.count.length);
  for (let row = 0; row < kept.length; row++) kept[row] = +(design.count[row] > 0);
  return {
    design: (): Design => selectRows(design, kept),
    admit(range: number, least: number): void {
      for (let tableau = 0; tableau < tokens.length; tableau++) {
        const [first, end] = [tableauStart[tableau], tableauStart[tableau + 1]];
        let best = 0;
        for (let row = first; row < end; row++)
          if (!kept[row] && probability[row] > best) best = probability[row];
        const bar = Math.max(best / range, least / tokens[tableau]);
        for (let row = first; row < end; row++) if (probability[row] >= bar) kept[row] = 1;
      }
    },
  };
}
