import { once } from "node:events";
import type { Block } from "@harmonia/report";
import type { Seconds } from "../context.js";
import type { CommandOutcome } from "../outcome.js";
import { endStatus } from "../watcher/watcher.js";
import { blocksWithFlags, withFlags } from "../wording.js";

/** What a command prints: pieces of standard output, and lines of standard error. */
export interface Printout {
  pieces: Iterable<string>;
  remarks?: string[];
}

export async function forPeople(
  { verbatim, summary }: CommandOutcome,
  blocks: Block[],
  seconds?: Seconds,
): Promise<Printout> {
  const timing = seconds
    ? [`Read in ${seconds.read.toFixed(3)} s, computed in ${seconds.compute.toFixed(3)} s.`]
    : [];
  if (verbatim) {
    const notes = verbatim.notes.map((note) => `note: ${withFlags(note)}`);
    return { pieces: [verbatim.text.replace(/\n?$/, "\n")], remarks: [...notes, ...timing] };
  }
  const { toTerminal } = await import("@harmonia/report");
  const shown = summary ? blocksWithFlags(summary()) : blocks;
  const text = toTerminal(
    [...shown, ...timing.map((text): Block => ({ kind: "paragraph", text }))],
    {
      width: process.stdout.columns || undefined,
      rest: "--tables FOLDER writes them all as CSV.",
    },
  );
  return { pieces: [withFlags(text)] };
}

export function forPrograms(json: Record<string, unknown>): Printout {
  function* pieces(): Iterable<string> {
    for (const piece of jsonPieces(json)) yield withFlags(piece);
  }
  return { pieces: pieces() };
}

/** Rows of a long list that go into one string. */
const BATCH = 10_000;

/** The text of `JSON.stringify` and a line end, in pieces: millions of rows are too many for one string. */
function* jsonPieces(json: Record<string, unknown>): Iterable<string> {
  let text = "{";
  let comma = "";
  for (const [key, value] of Object.entries(json)) {
    if (value === undefined) continue;
    text += `${comma}${JSON.stringify(key)}:`;
    comma = ",";
    if (!Array.isArray(value) || value.length <= BATCH) {
      text += JSON.stringify(value);
      continue;
    }
    for (let at = 0; at < value.length; at += BATCH) {
      yield `${text}${at > 0 ? "," : "["}${JSON.stringify(value.slice(at, at + BATCH)).slice(1, -1)}`;
      text = "";
    }
    text = "]";
  }
  yield `${text}}\n`;
}

/** Waits for a slow reader, so that the output does not pile up in memory. */
export async function print({ pieces, remarks = [] }: Printout): Promise<void> {
  endStatus();
  for (const piece of pieces) {
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
  }
  for (const remark of remarks) process.stderr.write(`${remark}\n`);
}
