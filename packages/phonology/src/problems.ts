/** Core knows an InputError by its name, which spares this package a dependency on it. */
export function inputError(message: string): Error {
  return Object.assign(new Error(message), { name: "InputError" });
}

/** ` Did you mean "voice"?`, or nothing if no known name is a slip of the hand away. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  let [best, least] = ["", Math.min(3, Math.floor(typed.length / 3)) + 1];
  for (const name of known) {
    const distance = editDistance(typed.toLowerCase(), name.toLowerCase());
    if (distance < least) [best, least] = [name, distance];
  }
  return best && ` Did you mean "${best}"?`;
}

/** Swapping two neighbours counts as one edit. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [row, above] = [[i], rows[i - 1]];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + +(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
