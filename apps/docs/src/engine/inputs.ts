import type { GivenOptions } from "@harmonia/core";

/** All that a run depends on: a command line, and the text of each file that it names. */
export interface Inputs {
  subjects: string[];
  /** The user's own file, which a command can name in place of the first subject. */
  source?: string[];
  options: GivenOptions;
  files: Readonly<Record<string, string>>;
}

/** The page's own files are UTF-8, and saying so spares fetching the detector of encodings. */
export function inUtf8(inputs: Inputs): Inputs {
  return { ...inputs, options: { ...inputs.options, encoding: "utf-8" } };
}

/** The byte order mark tells every reader, Excel included, that the file is UTF-8. */
export function fileBytes(text: string): Uint8Array {
  return new TextEncoder().encode(`\ufeff${text}`);
}
