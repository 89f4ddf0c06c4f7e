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
  const { encoding } = chardet.detect(bytes.subarray(sampleStart(bytes)), {
    includeEncodings: ENCODINGS.keys(),
    maxBytes: 2 ** 16,
  });
  return ENCODINGS.get(encoding?.toLowerCase() ?? "") ?? "utf-8";
}

/** The detector is too slow for all of a large file, and ASCII tells it nothing but for its NULs. */
function sampleStart(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // Taking 1 from each of four bytes sets the top bit of any that is NUL.
  const isPlain = (four: number): boolean => ((four | (four - 0x01010101)) & 0x80808080) === 0;
  let at = 0;
  while (at + 4 <= bytes.length && isPlain(view.getInt32(at))) at += 4;
  while (at < bytes.length && bytes[at] > 0 && bytes[at] < 0x80) at++;
  // Whole kilobytes keep UTF-16's pairs together.
  return at === bytes.length ? at : Math.max(0, at - (at % 1024) - 1024);
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or in the encoding that is named. */
export function decodeText(bytes: Uint8Array, options: SourceOptions = {}): string {
  return decode(bytes, options.encoding ?? detectEncoding(bytes), new Log(options.name));
}
