import { cellAt, type Row } from "../sheets/sheet.js";
import type { Entries } from "./entries.js";

const TOTAL = /^(?:grand )?(?:totals?|sum):?$/i;

/** Whether a label is what spreadsheets put beside a sum. It may still be a word of the language. */
export function namesTotal(label: string): boolean {
  return label.length < 14 && TOTAL.test(label);
}

/** In a typed tableau, a caption stands apart and alone, and reads like a sentence. */
export function isCaption(row: Row, column: number, { rows }: Entries): boolean {
  const apart = rows.length > 0 && row.number > rows.values[rows.length - 1] + 1;
  return apart && row.cells.length === 1 && /^\S+ \S+ |:/.test(cellAt(row, column));
}

/**
 * Whether a count adds up two or more counts above it: those of the last input, or of the whole
 * file. That is what tells a row of totals from a candidate spelt "total".
 */
export function sumChecker(entries: Entries): (count: number) => boolean {
  const sums = { file: { sum: 0, terms: 0 }, input: { sum: 0, terms: 0 } };
  let [done, word] = [0, ""];
  return (count: number): boolean => {
    for (; done < entries.length; done++) {
      const input = entries.inputs[done] || word;
      if (input !== word) sums.input = { sum: 0, terms: 0 };
      word = input;
      for (const each of entries.counts.values[done] > 0 ? Object.values(sums) : []) {
        each.sum += entries.counts.values[done];
        each.terms++;
      }
    }
    const addsUp = ({ sum, terms }: { sum: number; terms: number }): boolean =>
      terms > 1 && Math.abs(sum - count) < 1e-9 * sum;
    return !word.toLowerCase().match(/total|sum/) && Object.values(sums).some(addsUp);
  };
}
