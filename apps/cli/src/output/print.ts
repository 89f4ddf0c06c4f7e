import { once } from "node:events";
import { endStatus } from "../watcher/watcher.js";
import { withFlags } from "../wording.js";

/** Rows of a long list that go into one string. */
const BATCH = 10_000;

/** The text of `JSON.stringify` and a line end, in pieces: millions of rows are too many for one string. */
export function* jsonPieces(json: Record<string, unknown>): Iterable<string> {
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
export async function print(pieces: Iterable<string>): Promise<void> {
  endStatus();
  for (const piece of pieces) {
    if (!process.stdout.write(withFlags(piece))) await once(process.stdout, "drain");
  }
}
