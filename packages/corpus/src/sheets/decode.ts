import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { limits, megabytes } from "../limits.js";
import { Log } from "../problems.js";
import type { SourceOptions } from "./sheet.js";

/** The detector's names for the encodings that it may pick, and the decoder's. */
const ENCODINGS = new Map([
  ["ascii", "utf-8"],
  ["utf-8", "utf-8"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["windows-1252", "windows-1252"],
]);

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or in the encoding that is named. */
export function decodeText(bytes: Uint8Array, options: SourceOptions = {}): string {
  return decode(bytes, options, new Log(options.name));
}

export function decode(bytes: Uint8Array, options: SourceOptions, log: Log): string {
  checkSize(bytes.length, log);
  const encoding = normalizeEncoding(options.encoding ?? detectEncoding(bytes));
  let text: string;
  try {
    text = legacyHookDecode(bytes, encoding ?? "");
  } catch {
    return log.refuse({
      cause: `"${options.encoding}" is not an encoding that can be read.`,
      cure: "Name one such as utf-8, utf-16le, windows-1250 or macintosh.",
    });
  }
  if (text.includes("\0")) {
    log.refuse({
      cause: "It is neither text nor a workbook.",
      cure: "Save it as CSV, tab-separated text or xlsx. If it is text, name its --encoding.",
    });
  }
  const damaged = text.indexOf("\ufffd");
  if (damaged >= 0) {
    log.refuse({
      row: lineAt(text, damaged),
      cause: `A character is damaged, or the file is not in ${encoding}.`,
      cure: "Name its --encoding, such as windows-1252 or macintosh, or retype the character.",
    });
  }
  if (encoding !== "utf-8") log.assume(`The text is in ${encoding}.`);
  return text;
}

/** Refuses a file that is too large, which a caller can ask before reading a byte of it. */
export function checkFileSize(bytes: number, name?: string): void {
  checkSize(bytes, new Log(name));
}

export function checkSize(bytes: number, log: Log): void {
  if (bytes <= limits.fileBytes) return;
  log.refuse({
    cause: `It holds ${megabytes(bytes)}, and the limit is ${megabytes(limits.fileBytes)}.`,
    cure: "Split it, or leave cells blank where they hold 0.",
  });
}

export function lineAt(text: string, position: number): number {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  while (breaks.test(text) && breaks.lastIndex <= position) line++;
  return line;
}

/** UTF-8, UTF-16 or Windows-1252, as a WHATWG label, from the first megabyte. */
export function detectEncoding(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS.keys(),
    maxBytes: 2 ** 20,
  });
  return ENCODINGS.get(encoding?.toLowerCase() ?? "") ?? "utf-8";
}
