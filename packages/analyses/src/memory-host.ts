import { finish, InputError } from "@harmonia/core";
import type { Host, TextStream } from "./host.js";

/** A host over files in memory, which shows no progress and runs no modules. */
export function memoryHost(files: ReadonlyMap<string, Uint8Array>): Host {
  async function read(name: string): ReturnType<Host["read"]> {
    const bytes = files.get(name);
    if (!bytes) throw new InputError(`There is no file ${name}.`);
    return { name, bytes };
  }

  return {
    read,
    async *stream(_label, names, encoding): AsyncGenerator<TextStream> {
      const { decodeText } = await import("@harmonia/corpus");
      for (const name of names) {
        yield { name, text: [await decodeText((await read(name)).bytes, { name, encoding })] };
      }
    },
    load: async (): Promise<undefined> => undefined,
    reading: <Result>(work: () => Promise<Result>): Promise<Result> => work(),
    watch: async <Result>(_label: string, chunks: Generator<unknown, Result>): Promise<Result> =>
      finish(chunks),
    record: async (): Promise<undefined> => undefined,
    showsFigures: true,
  };
}
