import assert from "node:assert/strict";
import type { Document } from "../src/index.js";
import { figureBlocks, HOSTILE, sample } from "./samples.js";

const long = {
  kind: "table" as const,
  columns: [{ header: "Name" }, { header: "Row" }],
  rows: Array.from({ length: 1200 }, (_, row) => [HOSTILE[row % HOSTILE.length], row]),
};

/** Every kind of block, with names that are markup in one format or another. */
export const longReport: Document = {
  ...sample,
  blocks: [...sample.blocks, ...figureBlocks(4000), long],
};

export function holdsEveryName(program: string, text: string): void {
  // The long table repeats each name, so a figure's text cannot pass for the document's.
  for (const name of HOSTILE) assert(text.split(name).length > 90, `${program} lost ${name}`);
  console.log(`${program}: every name is intact`);
}
