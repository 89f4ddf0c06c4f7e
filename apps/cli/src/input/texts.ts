import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError, isInputError } from "@harmonia/core";
import { detectEncoding } from "@harmonia/corpus";
import { fileError } from "../file-error.js";

export interface TextFile {
  /** `-` is standard input. */
  path: string;
  size: number;
}

/** The files at these paths. A folder stands for all that it holds, hidden files aside. */
export async function listTexts(paths: readonly string[]): Promise<TextFile[]> {
  const files: TextFile[] = [];
  async function visit(path: string): Promise<void> {
    const found = path === "-" ? undefined : await stat(path);
    if (!found?.isDirectory()) return void files.push({ path, size: found?.size ?? 0 });
    for (const name of (await readdir(path)).sort()) {
      if (!name.startsWith(".")) await visit(join(path, name));
    }
  }
  for (const path of paths) {
    await visit(path).catch((error) =>
      Promise.reject(fileError("read", error.path ?? path, error)),
    );
  }
  return files;
}

/** A file's text, a chunk at a time. */
export async function* streamText(path: string, encoding?: string): AsyncGenerator<string> {
  if (encoding && !normalizeEncoding(encoding)) {
    throw new InputError(`"${encoding}" is not an encoding. Name one such as windows-1252.`);
  }
  const [bytes, name] =
    path === "-" ? [process.stdin, "standard input"] : [createReadStream(path), path];
  try {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    for await (const chunk of bytes) {
      decoder ??= new TextDecoder(encoding ?? detectEncoding(chunk));
      const text = decoder.decode(chunk, { stream: true });
      if (text.includes("\0")) {
        throw new InputError(`${name} is not plain text. Unpack it or save it as text.`);
      }
      if (text.includes("\ufffd")) {
        throw new InputError(
          `${name} is damaged, or is not in ${decoder.encoding}. Name its --encoding, such as windows-1252.`,
        );
      }
      yield text;
    }
  } catch (error) {
    throw isInputError(error) ? error : fileError("read", name, error);
  }
}
