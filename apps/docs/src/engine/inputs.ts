import type { GivenOptions } from "@harmonia/core";

/** All that a run depends on: a command line, and the text of each file that it names. */
export interface Inputs {
  subjects: string[];
  /** The user's own file, which a command can name in place of the first subject. */
  source?: string[];
  options: GivenOptions;
  files: Readonly<Record<string, string>>;
}

/** The byte order mark tells every reader, Excel included, that the file is UTF-8. */
export function fileBytes(text: string): Uint8Array {
  return new TextEncoder().encode(`\ufeff${text}`);
}
