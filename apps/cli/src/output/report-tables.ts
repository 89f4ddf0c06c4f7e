import { join } from "node:path";
import { type Block, type Table, toCsv } from "@harmonia/report";
import { distinctNames } from "./file-names.js";
import type { OutputFile } from "./files.js";

/** Rows that go into one string. */
const BATCH = 10_000;

/** Each table whole, as CSV. */
export function tableFiles(blocks: readonly Block[], folder: string): OutputFile[] {
  const nameOf = distinctNames();
  return blocks
    .filter((block) => block.kind === "table")
    .map((table) => ({
      path: join(folder, `${nameOf(table.name ?? subject(table))}.csv`),
      content: pieces(table),
      makeFolder: true,
    }));
}

/** The start of its caption, or else its first two columns. */
function subject({ caption, columns }: Table): string {
  const words = caption?.split(/[.,:;(]/)[0] ?? columns.slice(0, 2).map(({ header }) => header);
  return [words].flat().join(" ").trim().split(" ").slice(0, 6).join(" ");
}

function* pieces({ columns, rows }: Table): Iterable<string> {
  yield toCsv({ columns, rows: [] });
  for (let at = 0; at < rows.length; at += BATCH) {
    yield toCsv({ columns, rows: rows.slice(at, at + BATCH) }, { header: false });
  }
}
