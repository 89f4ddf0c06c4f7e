import { createReadStream, existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { isInputError } from "@harmonia/core";
import { fileError } from "./file-error.js";
import { checkDestination, type Permissions } from "./output/files.js";

type CheckSize = (bytes: number) => void;

export interface Seconds {
  read: number;
  compute: number;
}

/** One run of a command: the files that it has read, and where its time went. */
export interface Context extends Permissions {
  /** Notes a file as an input, which no output may then replace. */
  claim(path: string): void;
  /** A file's bytes; `-` is standard input. `checkSize` may throw, to stop at one that is too large. */
  read(path: string, checkSize?: CheckSize): Promise<Uint8Array>;
  /** Every input so far, with its checksum. */
  checksums(): Promise<{ path: string; sha256: string }[]>;
  /** Counts the work as reading in `--timing`. */
  reading<Result>(work: () => Promise<Result>): Promise<Result>;
  seconds(): Seconds;
}

export function createContext(
  { paths: outputs, named }: { paths: string[]; named: string[] } = { paths: [], named: [] },
  replace = false,
): Context {
  const started = process.uptime();
  const inputs: string[] = [];
  const contents = new Map<string, Uint8Array>();
  let reading = 0;
  // A long run should not end at a folder that does not exist.
  for (const output of outputs) checkDestination(output, []);

  function claim(path: string): void {
    inputs.push(path);
    for (const output of outputs) checkDestination(output, [path]);
  }

  async function read(path: string, checkSize?: CheckSize): Promise<Uint8Array> {
    if (path !== "-") claim(path);
    const bytes = await readBytes(path, checkSize).catch((error) =>
      Promise.reject(isInputError(error) ? error : fileError("read", path, error)),
    );
    contents.set(path, bytes);
    return bytes;
  }

  return {
    inputs,
    named,
    replace,
    claim,
    read,
    async checksums(): ReturnType<Context["checksums"]> {
      const { createHash } = await import("node:crypto");
      const sums = [];
      for (const path of new Set([...contents.keys(), ...inputs.filter(existsSync)])) {
        const [hash, kept] = [createHash("sha256"), contents.get(path)];
        // A corpus is never held whole, and may be larger than memory.
        for await (const chunk of kept ? [kept] : createReadStream(path)) hash.update(chunk);
        sums.push({ path, sha256: hash.digest("hex") });
      }
      return sums;
    },
    async reading<Result>(work: () => Promise<Result>): Promise<Result> {
      const [before, start] = [reading, process.uptime()];
      const result = await work();
      reading = before + process.uptime() - start;
      return result;
    },
    seconds: (): Seconds => ({
      read: reading,
      compute: process.uptime() - started - reading,
    }),
  };
}

/** A pipe has no size to ask for, so it is checked as it comes. */
async function readBytes(path: string, checkSize?: CheckSize): Promise<Uint8Array> {
  const found = path === "-" ? undefined : await stat(path);
  if (found?.isFile()) {
    checkSize?.(found.size);
    return readFile(path);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of found ? createReadStream(path) : process.stdin) {
    size += chunk.length;
    checkSize?.(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
