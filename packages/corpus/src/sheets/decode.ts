import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";

import { limits, megabytes } from "../limits.js";
import { Log } from "../problems.js";

export function decode(bytes: Uint8Array, label: string, log: Log): string {
  checkSize(bytes.length, log);
  const encoding = normalizeEncoding(label);
  let text: string;
  try {
    text = legacyHookDecode(bytes, encoding ?? "");
  } catch {
    return log.refuse({
      cause: `"${label}" is not an encoding that can be read.`,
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
    cause: `It is over the limit of ${megabytes(limits.fileBytes)}.`,
    cure: "Split it, or leave cells blank where they hold 0.",
  });
}

export function lineAt(text: string, position: number): number {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  while (breaks.test(text) && breaks.lastIndex <= position) line++;
  return line;
}
