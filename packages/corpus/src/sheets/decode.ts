import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { mention } from "@harmonia/core/authoring";
import { limits, megabytes } from "../limits.js";
import { Log } from "../problems.js";

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or in the encoding that is named. */
export async function decodeText(
  bytes: Uint8Array,
  options: { name?: string; encoding?: string } = {},
): Promise<string> {
  return decode(bytes, await encodingOf(bytes, options.encoding), new Log(options.name));
}

/** The detector is large, and a page that names the encoding need never fetch it. */
export async function encodingOf(bytes: Uint8Array, named?: string): Promise<string> {
  return named ?? (await import("./detect.js")).detectEncoding(bytes);
}

export function decode(bytes: Uint8Array, label: string, log: Log): string {
  checkFileSize(bytes.length, log.file);
  const encoding = normalizeEncoding(label);
  const cure = `name its encoding, such as utf-8, windows-1252 or macintosh, with ${mention("encoding")}.`;
  let text: string;
  try {
    text = legacyHookDecode(bytes, encoding ?? "");
  } catch {
    return log.refuse({
      cause: `"${label}" is not an encoding that can be read.`,
      cure: `Please ${cure}`,
    });
  }
  if (text.includes("\0")) {
    const cause = "It is neither text nor a workbook.";
    log.refuse({ cause, cure: `Save it as CSV or xlsx. If it is text, ${cure}` });
  }
  const damaged = text.indexOf("\ufffd");
  if (damaged >= 0) {
    const cause = `A character is damaged, or the file is not in ${encoding}.`;
    log.refuse({ row: lineAt(text, damaged), cause, cure: `Retype the character, or ${cure}` });
  }
  if (encoding !== "utf-8") log.assume(`The text is in ${encoding}.`);
  return text;
}

/** Refuses a file that is too large, which a caller can ask before reading a byte of it. */
export function checkFileSize(bytes: number, name?: string): void {
  if (bytes <= limits.fileBytes) return;
  new Log(name).refuse({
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
