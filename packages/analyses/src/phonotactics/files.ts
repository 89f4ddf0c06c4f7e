import { InputError, isInputError } from "@harmonia/core";
import { decodeText, readTable } from "@harmonia/corpus";
import type { ListSource } from "@harmonia/learner-phonotactic";
import type { Host } from "../host.js";

interface Encoded {
  encoding?: string;
}

/** Reads a text file with `read`, and names the file in any message. */
export function loadText<Result>(
  host: Host,
  file: string,
  { encoding }: Encoded,
  read: (text: string) => Result,
): Promise<Result> {
  return host.reading(async () => {
    const { bytes, name } = await host.read(file);
    const text = await decodeText(bytes, { name, encoding });
    return naming(name, () => read(text));
  });
}

/** As `loadText`, for a list that may be in a workbook. */
export async function loadWordList<Result>(
  host: Host,
  file: string,
  options: Encoded,
  read: (source: ListSource) => Result,
): Promise<Result> {
  if (!/\.(?:xlsx?|ods)$/i.test(file)) return loadText(host, file, options, read);
  return host.reading(async () => {
    const { bytes, name } = await host.read(file);
    const { rows } = await readTable(bytes, { name, header: false });
    return naming(name, () => read(rows));
  });
}

export async function loadLines(
  host: Host,
  file: string | undefined,
  options: Encoded,
): Promise<string[] | undefined> {
  if (file === undefined) return undefined;
  return loadText(host, file, options, (text) =>
    text
      .split(/[\r\n]/)
      .map((line) => line.trim())
      .filter(Boolean),
  );
}

export function naming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw isInputError(error) && !error.message.includes(file)
      ? new InputError(`${file}: ${error.message}`)
      : error;
  }
}
