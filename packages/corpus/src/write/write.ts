import { type Dataset, type Grammar, InputError, isInputError } from "@harmonia/core";
import { hasHiddenStructure, hasUrs, mention } from "@harmonia/core/authoring";
import { tableauxToJson } from "../json.js";
import { type PraatFiles, toPraat } from "../praat/write.js";
import { readTableaux } from "../read.js";
import { canFillDown, dataFrameGrid, delimited, hgInRGrid, otsoftGrid } from "./grids.js";
import { lossesBetween } from "./losses.js";

/** The formats that can be written, with their names for people. */
export const writtenFormats = {
  otsoft: "OTSoft text",
  "data-frame": "A maxent.ot data frame",
  "hg-in-r": "An HG in R file",
  praat: "A Praat file",
  xlsx: "A workbook",
  json: "JSON",
} as const;

export type WrittenFormat = keyof typeof writtenFormats;

export interface WriteOptions {
  /** For Praat: the ranking values and the decision strategy. */
  grammar?: Grammar;
  /** For the text formats. By default a comma in a data frame, and otherwise a tab. */
  separator?: "\t" | ",";
}

export interface Written {
  /** For Praat, a Collection. */
  content: string | Uint8Array;
  /** Praat's two objects as files of their own. */
  praat?: PraatFiles;
  /** What the format, or the program that it is for, cannot hold. */
  losses: string[];
}

/**
 * Writes tableaux, and reads them back to see what the format has lost.
 * @example const { content, losses } = await writeTableaux(data, "otsoft")
 */
export async function writeTableaux(
  data: Dataset,
  format: WrittenFormat,
  options: WriteOptions = {},
): Promise<Written> {
  if (!Object.hasOwn(writtenFormats, format)) {
    const formats = Object.keys(writtenFormats).join(", ");
    throw new InputError(`There is no format "${format}". The formats are ${formats}.`);
  }
  const name = writtenFormats[format];
  const written = await render(data, format, options).catch((error: unknown) => {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`${name} of these tableaux would be over the limit of 500 MB.`);
  });
  const { content } = written;
  const bytes = typeof content === "string" ? await utf8(content) : content;
  const back = await readTableaux(bytes, {
    name: "As written",
    decimal: "point",
    encoding: "utf-8",
    asWritten: true,
  }).catch((error) => {
    if (!isInputError(error)) throw error;
    throw new InputError(`${name} cannot hold these tableaux. ${error.message}`, {
      cause: error,
    });
  });
  const losses = [...lossesBetween(data, back.data, name), ...cautions(data, format, options)];
  if (back.warnings.some(({ kind }) => kind === "as-written"))
    losses.push(
      `Some rows or columns look like totals or results. Read the file with ${mention("asWritten")}.`,
    );
  return { ...written, losses };
}

async function render(
  data: Dataset,
  format: WrittenFormat,
  { grammar, separator = format === "data-frame" ? "," : "\t" }: WriteOptions,
): Promise<Omit<Written, "losses">> {
  if (format === "json") return { content: tableauxToJson(data) };
  if (format === "xlsx") {
    return { content: (await import("./xlsx.js")).gridToXlsx(otsoftGrid(data, true)) };
  }
  if (format === "praat") {
    const praat = toPraat(data, grammar);
    return { content: praat.collection, praat };
  }
  const grid = { otsoft: otsoftGrid, "data-frame": dataFrameGrid, "hg-in-r": hgInRGrid }[format];
  return { content: delimited(grid(data), separator) };
}

async function utf8(text: string): Promise<Uint8Array> {
  const { TextEncoder } = await import("@exodus/bytes/encoding-lite.js");
  return new TextEncoder().encode(text);
}

/** What Harmonia reads back as it was, but the format's own program does not. */
function cautions(data: Dataset, format: WrittenFormat, { grammar }: WriteOptions): string[] {
  const forR = format === "data-frame" || format === "hg-in-r";
  const repeats = data.words.length < data.tableauWord.length;
  const hidden = hasHiddenStructure(data);
  const praatGrammar = format === "praat" ? grammar : undefined;
  const {
    noise = 2,
    noiseAt = "weights",
    noiseShape = "normal",
  } = praatGrammar?.model.options ?? {};
  const names = [data.constraints, data.words, data.surfaces];
  return [
    forR && repeats && "Some inputs have several tableaux, which R's tools would merge into one.",
    format === "hg-in-r" &&
      !canFillDown(data, true) &&
      "To keep the tableaux apart, each has its input on its first row only, which HG in R does not read.",
    format === "hg-in-r" &&
      !hidden &&
      "HG in R turns each input's counts into shares, so that all inputs weigh the same.",
    format === "hg-in-r" &&
      hidden &&
      "With hidden structure, HG in R takes the counts as they stand, not as shares.",
    format === "hg-in-r" && hasUrs(data) && 'HG in R does not read the column "ur".',
    format === "praat" && repeats && "Some inputs have several tableaux, and Praat uses the first.",
    format === "praat" &&
      hidden &&
      "The pairs name overt forms, which Praat learns from only as partial outputs.",
    (format === "otsoft" || format === "data-frame") &&
      hidden &&
      "Some candidates share a surface form. Its count is on the first, which other programs will take for the winner.",
    grammar && format !== "praat" && `${writtenFormats[format]} cannot hold the grammar.`,
    praatGrammar?.lexical.length && "A Praat file cannot hold the grammar's UR constraints.",
    (noise !== 2 || noiseAt !== "weights" || noiseShape !== "normal") &&
      "A Praat file cannot hold the noise: give it in Praat's commands.",
    (forR || format === "otsoft") &&
      names.some((list) => list.some((name) => /^[=+\-@]/.test(name))) &&
      "A spreadsheet would take names that begin with =, +, - or @ for formulas. To open them in one, write xlsx.",
  ].filter((caution) => typeof caution === "string");
}
