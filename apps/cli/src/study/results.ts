import { createWriteStream, renameSync, rmSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { type Cell, toCsv } from "@harmonia/report";
import { type Row, type Study, tidyRow } from "@harmonia/simulation";
import { fileError } from "../file-error.js";

/** Streams the rows to a CSV file, which appears whole or not at all. */
export async function writeResults(
  path: string,
  study: Study,
  jobs: AsyncIterable<Row[]>,
): Promise<void> {
  async function* chunks(): AsyncGenerator<string> {
    let header = true;
    for await (const job of jobs) {
      const records = job.map((row) => tidyRow(study, row));
      const columns = Object.keys(records[0]).map((name) => ({ header: name }));
      const rows = records.map((record) =>
        Object.values(record).map((cell): Cell => (typeof cell === "boolean" ? `${cell}` : cell)),
      );
      yield toCsv({ columns, rows }, { header });
      header = false;
    }
  }
  const draft = `${path}.${process.pid}.draft`;
  try {
    await pipeline(chunks, createWriteStream(draft));
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw fileError("write", path, error);
  }
}
