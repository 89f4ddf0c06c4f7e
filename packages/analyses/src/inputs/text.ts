import { InputError, isInputError } from "@harmonia/core";
import { decodeText } from "@harmonia/corpus";
import type { Host } from "../host.js";

export interface Encoded {
  encoding?: string;
}

/** Reads a text file with `read`, and names the file in any message. */
export function loadText<Result>(
  host: Host,
  file: string,
  { encoding }: Encoded,
  read: (text: string, name: string) => Result,
): Promise<Result> {
  return host.reading(async () => {
    const { bytes, name } = await host.read(file);
    if (bytes.length === 0) throw new InputError(`${name} is empty.`);
    const text = await decodeText(bytes, { name, encoding });
    return naming(name, () => read(text, name));
  });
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
