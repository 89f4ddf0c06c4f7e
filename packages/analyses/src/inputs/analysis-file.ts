import type { Analysis } from "@harmonia/constraints";
import { type Grammar, InputError, isInputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import { decodeText } from "@harmonia/corpus";
import type { Host } from "../host.js";
import { loadChart } from "./chart.js";

/** An analysis whose syntax is sound. Its chart and its segments may depend on the data's forms. */
export interface AnalysisSource {
  hasGen: boolean;
  /** The names of its constraints. */
  names: string[];
  /** Whether it came with a grammar, and was not asked for. */
  isSaved: boolean;
  compile(forms: readonly string[]): Analysis;
}

/** The analysis file that the options name, or else the one that a grammar was saved with. */
export async function loadAnalysisSource(
  host: Host,
  options: { constraints?: string; features?: string; encoding?: string },
  grammar?: Grammar,
): Promise<AnalysisSource | undefined> {
  const file = await readIfText(host, options.constraints);
  if (!file && options.features !== undefined) {
    throw new InputError(
      `Without an analysis file in ${mention("constraints")}, there is no use for ${mention("features")}.`,
    );
  }
  const saved = file
    ? undefined
    : grammar?.definitions?.find(({ language }) => language === "analysis");
  if (!file && !saved) return undefined;
  const { compileAnalysis, parseAnalysis, savedAnalysis } = await import("@harmonia/constraints");
  const text = file
    ? await decodeText(file.bytes, { name: file.name, encoding: options.encoding })
    : String(saved?.text);
  const statements = parseAnalysis(text, file?.name ?? "The grammar's analysis");
  const names = statements.flatMap((statement) =>
    statement.kind === "constraint" ? statement.name : [],
  );
  if (file && names.length === 0) {
    throw new InputError(
      `${file.name} defines no constraints. Give each a line, such as "NoCoda: *C." or "Max: max".`,
    );
  }
  const chart =
    options.features === undefined ? undefined : await loadChart(host, options.features, options);
  return {
    hasGen: statements.some(({ kind }) => kind === "gen"),
    names,
    isSaved: !file,
    compile: (forms) =>
      file
        ? compileAnalysis(text, { chart, forms, file: file.name })
        : (savedAnalysis(grammar ?? {}, forms) as Analysis),
  };
}

/** Undefined for a module: a script, or a name that is no file and so may be a package's. */
async function readIfText(
  host: Host,
  specifier?: string,
): Promise<Awaited<ReturnType<Host["read"]>> | undefined> {
  if (specifier === undefined || /\.[cm]?[jt]sx?$/i.test(specifier)) return undefined;
  try {
    return await host.read(specifier);
  } catch (error) {
    if (!isInputError(error) || /\.txt$/i.test(specifier)) throw error;
    return undefined;
  }
}
