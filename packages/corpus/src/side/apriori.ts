import { Log, quote } from "../problems.js";
import {
  headerKey,
  headOf,
  type Row,
  rowsAfter,
  type Sheet,
  type SourceOptions,
} from "../sheets/sheet.js";
import { chooseSheet, openSource } from "../sheets/source.js";

export const DOMINATES = />>|≫/;

/** Rankings such as "A >> B", from OTSoft's square table or from a file of such lines. */
export async function readApriori(
  bytes: Uint8Array,
  options: SourceOptions = {},
): Promise<string[]> {
  const log = new Log(options.name);
  const source = await openSource(bytes, options, log);
  const sheet = chooseSheet(source, options, log);
  const header = squareHeader(sheet);
  if (header) return fromSquare(sheet, header, log);
  // Names may hold commas, so a text file's lines are taken whole.
  const lines =
    source.text?.split(/\r\n?|\n/).map((line, index) => ({ number: index + 1, cells: [line] })) ??
    sheet.rows();
  const rankings: string[] = [];
  for (const { number, cells } of lines) {
    const line = cells.join(" ").trim().normalize();
    if (line === "" || (line.startsWith("#") && !DOMINATES.test(line))) continue;
    const names = line.split(DOMINATES).map((name) => name.trim());
    if (names.length < 2 || names.includes("")) {
      log.fault({
        row: number,
        cell: line,
        cause: `${quote(line)} is not a ranking.`,
        cure: 'Write lines such as "NoCoda >> Max", or a square table of constraint names.',
      });
    }
    for (let at = 1; at < names.length; at++) rankings.push(`${names[at - 1]} >> ${names[at]}`);
  }
  log.settle();
  return rankings;
}

/** The header of a table whose rows begin with the names that its columns have. */
export function squareHeader(sheet: Sheet): Row | undefined {
  const head = headOf(sheet);
  return head.find(({ cells }, index) => {
    const names = new Set(cells.slice(1).map(headerKey));
    const below = head.slice(index + 1);
    const named = below.filter((row) => names.has(headerKey(row.cells.find(Boolean) as string)));
    const labelled = named.filter((row) => row.cells[0] !== "" || cells[1] === "");
    return cells.length > 2 && labelled.length > below.length / 2 && below.length <= cells.length;
  });
}

/** Any mark but 0 says that the row's constraint dominates the column's. */
function fromSquare(sheet: Sheet, header: Row, log: Log): string[] {
  const rankings: string[] = [];
  const rows = [...rowsAfter(sheet, header.number)];
  const labels = new Set(rows.map(({ cells }) => cells.find(Boolean) as string));
  // The header may spell a name in other capitals than its row does.
  const spellings = new Map(Array.from(labels, (name) => [headerKey(name), name]));
  const names = header.cells.map((name) =>
    labels.has(name) ? name : (spellings.get(headerKey(name)) ?? name),
  );
  for (const { number, cells } of rows) {
    const left = cells.findIndex(Boolean);
    cells.forEach((cell, column) => {
      if (column <= left || cell === "" || cell === "0") return;
      const [higher, lower] = [cells[left], names[column]];
      if (lower && lower !== higher) {
        rankings.push(`${higher} >> ${lower}`.normalize());
        return;
      }
      const cause = lower
        ? `"${higher}" cannot dominate itself.`
        : "The mark is under no constraint.";
      log.fault({ row: number, column: column + 1, cell, cause, cure: "Clear the cell." });
    });
  }
  log.settle();
  return rankings;
}
