import { type Grammar, grammarFromJson, type Model, rankedGrammar } from "@harmonia/core";
import { listNames, resolveModel } from "@harmonia/core/authoring";
import { isJson } from "../json.js";
import { isPraat, readPraat, TIES } from "../praat/read.js";
import { Log } from "../problems.js";
import { holdsTableaux } from "../read.js";
import { gridSheet, type Sheet, type SourceOptions } from "../sheets/sheet.js";
import { chooseSheet, openSource } from "../sheets/source.js";
import { DOMINATES } from "./apriori.js";
import { fromSheet } from "./weights.js";

export interface GrammarOptions extends SourceOptions {
  /** Replaces the file's own model. A table of weights has none, and is MaxEnt by default. */
  model?: Model;
}

/**
 * Reads a saved grammar, a typed ranking, a table of weights or ranks, the weights in a sheet of
 * tableaux, a Praat OTGrammar or the Grammar Tool's output.
 * @example await readGrammar(new TextEncoder().encode("NoCoda >> Max, Dep"))
 */
export async function readGrammar(
  bytes: Uint8Array,
  options: GrammarOptions = {},
): Promise<Grammar> {
  const log = new Log(options.name, options.asWritten);
  const source = await openSource(bytes, options, log);
  const { text = "" } = source;
  const { model } = options;
  let grammar: Grammar;
  if (isJson(text)) grammar = grammarFromJson(text, log.file);
  else if (isPraat(text)) {
    const { grammar: own, tied } = readPraat(text, log);
    grammar = own ?? log.refuse({ cause: "Its weights are too large for its decision strategy." });
    if (tied.length > 0 && model !== undefined && resolveModel(model).id === "ot")
      log.doubt({
        cause: `${listNames(tied)} are tied. ${TIES}`,
        cure: "Give them different values.",
      });
  } else if (DOMINATES.test(text) && !/\t[-\d.,]+\s*$|,[-\d.]+\s*$/m.test(text))
    grammar = typedRanking(text, log);
  else
    grammar = fromSheet(
      toolOutput(text) ?? chooseSheet(source, options, log, [holdsTableaux]),
      options,
      log,
    );
  log.settle();
  // Naming the grammar's own model must not reset its saved options.
  return model === undefined || model === grammar.model.id
    ? grammar
    : { ...grammar, model: resolveModel(model) };
}

/** The MaxEnt Grammar Tool lists `name (mu=…, sigma^2=…)` and a weight amid its other output. */
function toolOutput(text: string): Sheet | undefined {
  if (!text.includes("weights| after optimization")) return undefined;
  const lines = text.split(/\r\n?|\n/);
  return gridSheet(lines.map((line) => /^(.*) \(mu=[^\t]*\)\t(.*)$/.exec(line)?.slice(1) ?? []));
}

/** Strata, highest first, as in `NoCoda >> {Max, Dep}`. A comma within brackets is part of a name. */
function typedRanking(text: string, log: Log): Grammar {
  const lines = text.split(/[\r\n]+/).filter((line) => !/^\s*(?:# |$)/.test(line));
  const ranking = lines.join("\n").normalize();
  const strata = ranking.split(DOMINATES).map((stratum) =>
    stratum
      .trim()
      .replace(/^\{(.*)\}$/s, "$1")
      .split(/,(?![^([{]*[)\]}])/)
      .map((name) => name.trim()),
  );
  const names = strata.flat();
  const cure = 'Write one ranking of all the constraints, such as "NoCoda >> Max, Dep".';
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (names.includes("")) log.refuse({ cause: "A constraint's name is missing.", cure });
  if (names.some((name) => name.includes("\n")))
    log.refuse({ cause: "It has several rankings.", cure });
  if (twice) log.refuse({ cause: `"${twice}" is ranked twice.`, cure });
  return rankedGrammar(strata);
}
