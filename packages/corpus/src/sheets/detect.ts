import { chardet } from "jschardet";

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
