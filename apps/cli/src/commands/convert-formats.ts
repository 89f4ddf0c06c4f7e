import { extname } from "node:path";
import { type Dataset, type Grammar, InputError } from "@harmonia/core";
import { type WrittenFormat, writeTableaux, writtenFormats } from "@harmonia/corpus";
import type { OutputFile } from "../output/files.js";

/** The typeset formats, with the extensions by which reports know them. */
export const TYPESET = {
  markdown: ".md",
  html: ".html",
  latex: ".tex",
  typst: ".typ",
  word: ".docx",
} as const;

export type Target = WrittenFormat | keyof typeof TYPESET | "terminal";

const BY_EXTENSION = new Map<string, Target>([
  [".txt", "otsoft"],
  [".tsv", "otsoft"],
  [".csv", "data-frame"],
  [".otgrammar", "praat"],
  [".collection", "praat"],
  [".xlsx", "xlsx"],
  [".json", "json"],
  ...Object.entries(TYPESET).map(([format, extension]) => [extension, format as Target] as const),
]);

export const formats = [
  ...Object.keys(writtenFormats),
  ...Object.keys(TYPESET),
  "terminal",
] as Target[];

export interface Made {
  files: OutputFile[];
  losses: string[];
}

/** An OTGrammar gets its PairDistribution beside it; any other Praat file is a Collection. */
export async function dataFiles(
  data: Dataset,
  format: WrittenFormat,
  path: string,
  grammar?: Grammar,
): Promise<Made> {
  const extension = extname(path).toLowerCase();
  const separator =
    extension === ".csv" ? "," : [".txt", ".tsv"].includes(extension) ? "\t" : undefined;
  const { content, praat, losses } = await writeTableaux(data, format, { grammar, separator });
  if (!praat || extension === ".collection" || path === "-")
    return { files: [{ path, content }], losses };
  const pairs = `${path.slice(0, path.length - extension.length)}.PairDistribution`;
  if (pairs.toLowerCase() === path.toLowerCase()) {
    throw new InputError("Name the .OTGrammar file. Its PairDistribution is written beside it.");
  }
  const files = [
    { path, content: praat.otGrammar },
    { path: pairs, content: praat.pairDistribution },
  ];
  return { files, losses };
}

export function formatOf(path: string | undefined): Target {
  const format = path === undefined ? "terminal" : BY_EXTENSION.get(extname(path).toLowerCase());
  if (format) return format;
  const extensions = [...BY_EXTENSION.keys()].join(", ");
  throw new InputError(
    `Cannot tell the format of ${path}. Give --to, or end the name with one of ${extensions}.`,
  );
}
