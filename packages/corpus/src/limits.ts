const MB = 2 ** 20;

/** Input beyond these is refused at once, before it can exhaust memory. */
export const limits = {
  /** Just under the longest string that JavaScript engines allow. */
  fileBytes: 500 * MB,
  candidates: 6_000_000,
  columns: 100_000,
  /** A plain table, unlike tableaux, is held as text, a string a cell. */
  tableCells: 30_000_000,
  /** A workbook is held in memory whole, at several times its unpacked size. */
  workbookBytes: 256 * MB,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}
