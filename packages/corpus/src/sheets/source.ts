import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { listNames, mention } from "@harmonia/core/authoring";
import { type Log, quote } from "../problems.js";
import { checkFileSize, decode, encodingOf, lineAt } from "./decode.js";
import { headerKey, headOf, type Sheet, type SourceOptions } from "./sheet.js";
import { textSheet } from "./text.js";

/** What a file holds, told from its content and never from its name. */
export type Source = { text: string; sheets?: undefined } | { text?: undefined; sheets: Sheet[] };

export async function openSource(
  bytes: Uint8Array,
  options: SourceOptions,
  log: Log,
): Promise<Source> {
  checkFileSize(bytes.length, log.file);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start === "ooBinaryFile") {
    log.refuse({
      cause: "It is a binary Praat file.",
      cure: 'Open it in Praat and choose "Save as text file".',
    });
  }
  if (start.startsWith("PK\x03\x04") || start.startsWith("\xd0\xcf\x11\xe0")) {
    const { workbookSheets } = await import("./workbook.js");
    return { sheets: await workbookSheets(bytes, log) };
  }
  if (options.sheet !== undefined) {
    log.refuse({
      cause: "It is a text file, which has no sheets.",
      cure: `Leave out ${mention("sheet")}.`,
    });
  }
  const encoding = await encodingOf(bytes, options.encoding);
  const text = decode(bytes, encoding, log);
  // Any bytes make letters in this encoding, so only the user can tell whether they are right.
  if (encoding === "windows-1252" && !options.encoding) {
    const mixed = /[^\0-\x7f\ufffd]/u.exec(legacyHookDecode(bytes, "utf-8"));
    if (mixed) {
      log.refuse({
        row: lineAt(mixed.input, mixed.input.indexOf("\ufffd")),
        cause: `A character here is not in UTF-8, though ${quote(mixed[0])} elsewhere is.`,
        cure: `Retype it, or name the file's encoding with ${mention("encoding")}.`,
      });
    }
    const [sample] = /\p{L}{0,9}[^\0-\x7f][^\s,;]*/u.exec(text) ?? [""];
    log.warn(
      "encoding",
      `The text is not valid UTF-8, and was read as windows-1252, which gives ${quote(sample)}. If that is wrong, name the encoding with ${mention("encoding")}.`,
    );
  }
  return { text };
}

/** The sheet that is asked for, or else the first with cells that passes the earliest test. */
export function chooseSheet(
  source: Source,
  { sheet: wanted }: SourceOptions,
  log: Log,
  tests: readonly ((sheet: Sheet) => boolean)[] = [],
): Sheet {
  const sheets = source.sheets ?? [textSheet(source.text, log)];
  // A hidden sheet is not the one that its owner has in mind.
  const filled = sheets
    .filter((sheet) => headOf(sheet, 1).length > 0)
    .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const names = (list: Sheet[]): string =>
    listNames(
      list.map(({ name = "" }) => name),
      20,
    );
  let chosen: Sheet | undefined;
  if (wanted === undefined) {
    for (const test of filled.length > 1 ? tests : []) chosen ??= filled.find(test);
    chosen ??= filled[0];
  } else {
    chosen =
      sheets.find(({ name }) => name === wanted) ??
      sheets.find(({ name = "" }) => headerKey(name) === headerKey(wanted)) ??
      sheets[Number(wanted) - 1] ??
      log.refuse({
        cause: `It has no sheet "${wanted}".`,
        cure: `Its sheets are ${names(sheets)}.`,
      });
  }
  log.sheet = chosen?.name;
  if (!filled.includes(chosen)) log.refuse({ cause: "It is empty." });
  const others = filled.filter((sheet) => sheet !== chosen);
  if (wanted === undefined && others.length > 0) {
    log.warn(
      "other-sheets",
      `The sheet "${chosen.name}" was read. The workbook also has ${names(others)}; pick one with ${mention("sheet")}.`,
    );
  }
  return chosen;
}
