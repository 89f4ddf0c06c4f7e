import { chardet } from "jschardet";
import { Log } from "../problems.js";
import { decode } from "./decode.js";
import type { SourceOptions } from "./sheet.js";

/** The detector's names for the encodings that it may pick, and the decoder's. */
const ENCODINGS = new Map([
  ["ascii", "utf-8"],
  ["utf-8", "utf-8"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["windows-1252", "windows-1252"],
]);

/** UTF-8, UTF-16 or Windows-1252, as a WHATWG label. */
export function detectEncoding(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS.keys() });
  // Bytes that are no text at all have no encoding, and the decoder refuses them.
  return ENCODINGS.get(encoding?.toLowerCase() ?? "") ?? "utf-8";
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or in the encoding that is named. */
export function decodeText(bytes: Uint8Array, options: SourceOptions = {}): string {
  return decode(bytes, options.encoding ?? detectEncoding(bytes), new Log(options.name));
}
