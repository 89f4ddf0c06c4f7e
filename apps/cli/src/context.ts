import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { fileError } from "./file-error.js";
import { checkDestination } from "./output/files.js";

/** One run of a command: the files that it has read, and where its time went. */
export interface Context {
  readonly inputs: readonly string[];
  /** Notes a file as an input, which no output may then replace. */
  claim(path: string): void;
  /** A file's bytes; `-` is standard input. */
  read(path: string): Promise<Uint8Array>;
  /** Every input so far, with its checksum. */
  checksums(): Promise<{ path: string; sha256: string }[]>;
  /** Counts the work as reading in `--timing`. */
  reading<Result>(work: () => Promise<Result>): Promise<Result>;
  seconds(): { read: number; compute: number };
}

export function createContext(outputs: readonly string[]): Context {
  const started = performance.now();
  const inputs: string[] = [];
  const contents = new Map<string, Uint8Array>();
  let reading = 0;
  // A long run should not end at a folder that does not exist.
  for (const output of outputs) checkDestination(output, []);

  function claim(path: string): void {
    inputs.push(path);
    for (const output of outputs) checkDestination(output, [path]);
  }

  async function read(path: string): Promise<Uint8Array> {
    if (path !== "-") claim(path);
    const bytes = await (path === "-" ? buffer(process.stdin) : readFile(path)).catch((error) =>
      Promise.reject(fileError("read", path, error)),
    );
    contents.set(path, bytes);
    return bytes;
  }

  return {
    inputs,
    claim,
    read,
    async checksums(): ReturnType<Context["checksums"]> {
      const { createHash } = await import("node:crypto");
      for (const path of new Set(inputs)) {
        if (!contents.has(path) && existsSync(path)) await read(path);
      }
      return Array.from(contents, ([path, bytes]) => ({
        path,
        sha256: createHash("sha256").update(bytes).digest("hex"),
      }));
    },
    async reading<Result>(work: () => Promise<Result>): Promise<Result> {
      const [before, start] = [reading, performance.now()];
      const result = await work();
      reading = before + performance.now() - start;
      return result;
    },
    seconds: (): { read: number; compute: number } => ({
      read: reading / 1000,
      compute: (performance.now() - started - reading) / 1000,
    }),
  };
}
