import type { Dataset } from "./dataset.js";

/** Numbers the distinct URs of each word, across all of that word's tableaux. */
export function indexUrs(
  { words, tableauWord, tableauStart }: Pick<Dataset, "words" | "tableauWord" | "tableauStart">,
  rowUrs: readonly string[],
): Pick<Dataset, "urStart" | "urs" | "rowUr"> {
  // Each word's tableaux, as a linked list.
  const first = new Int32Array(words.length).fill(-1);
  const next = new Int32Array(tableauWord.length);
  for (let tableau = tableauWord.length - 1; tableau >= 0; tableau--) {
    next[tableau] = first[tableauWord[tableau]];
    first[tableauWord[tableau]] = tableau;
  }

  const urStart = new Int32Array(words.length + 1);
  const rowUr = new Int32Array(rowUrs.length);
  const urs: string[] = [];
  const latest = new Map<string, number>();
  for (let word = 0; word < words.length; word++) {
    if (latest.size > 4096) latest.clear();
    for (let tableau = first[word]; tableau >= 0; tableau = next[tableau]) {
      for (let row = tableauStart[tableau]; row < tableauStart[tableau + 1]; row++) {
        let ur = latest.get(rowUrs[row]) ?? -1;
        if (ur < urStart[word]) {
          ur = urs.push(rowUrs[row]) - 1;
          latest.set(rowUrs[row], ur);
        }
        rowUr[row] = ur;
      }
    }
    urStart[word + 1] = urs.length;
  }
  return { urStart, urs, rowUr };
}
