import { createHash } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../cache-folder.js";

// The checksums of what Harmonia wrote tell its own results from a user's files of the same names.
// They are kept in the cache, so that the user's folders hold only what was asked for.
const folder = (): string => cacheFolder("written");

function entry(place: string, source = ""): string {
  return join(folder(), createHash("sha256").update(`${place}\0${source}`).digest("hex"));
}

export async function checksum(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** Whether Harmonia wrote the file at this real path, from this source, and nobody has changed it. */
export async function isAsWritten(place: string, source?: string): Promise<boolean> {
  const record = entry(place, source);
  return existsSync(record) && readFileSync(record, "utf8") === (await checksum(place));
}

export function noteWritten(place: string, source: string | undefined, sum: string): void {
  try {
    mkdirSync(folder(), { recursive: true });
    writeFileSync(entry(place, source), sum);
  } catch {
    // With no cache the file counts as the user's, which loses nothing.
  }
}
