import { type Grammar, grammarFromJson, type Model, weightedGrammar } from "@harmonia/core";
import { resolveModel } from "@harmonia/core/authoring";
import { isJson } from "../json.js";
import { isPraat, readPraat } from "../praat/read.js";
import { Log } from "../problems.js";
import { isMark } from "../sheets/marks.js";
import { findHeader, tableOf } from "../sheets/read-table.js";
import { gridSheet, headOf, type Sheet, type SourceOptions } from "../sheets/sheet.js";
import { chooseSheet, openSource } from "../sheets/source.js";

export interface GrammarOptions extends SourceOptions {
  /** Replaces the file's own model. A table of weights has none, and is MaxEnt by default. */
  model?: Model;
}

/** Reads a saved grammar, a table of weights, a Praat OTGrammar or the Grammar Tool's output. */
export async function readGrammar(
  bytes: Uint8Array,
  options: GrammarOptions = {},
): Promise<Grammar> {
  const log = new Log(options.name, options.asWritten);
  const source = await openSource(bytes, options, log);
  const { text = "" } = source;
  let grammar: Grammar;
  if (isJson(text)) grammar = grammarFromJson(text, log.file);
  else if (isPraat(text))
    grammar =
      readPraat(text, log).grammar ??
      log.refuse({
        cause: "Its weights are too large, or its violations negative, for its decision strategy.",
      });
  else grammar = weightsIn(toolOutput(text) ?? chooseSheet(source, options, log), options, log);
  const { model } = options;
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

/** A row a constraint, or else a row of names over a row of weights. */
function weightsIn(sheet: Sheet, options: SourceOptions, log: Log): Grammar {
  const top = findHeader(sheet);
  // A first row with a mistyped weight must not pass for a header.
  const titled = top.cells.some((cell) =>
    /^$|^w$|constraint|name|weight|rank|estimate|value/i.test(cell),
  );
  const across = headOf(sheet).some(({ cells }) => cells.length > 1 && cells.every(isMark));
  const header = !top.cells.some(isMark) && (titled || across);
  const table = tableOf(sheet, { ...options, header }, log);
  const columns = [...table.header.keys()].filter((at) => table.rows.some((row) => row[at] !== ""));
  if (table.rows.length === 1 && columns.every((at) => table.isNumeric(at))) {
    const named = columns.filter((at) => table.header[at] !== "");
    return weightedGrammar(
      Object.fromEntries(named.map((at) => [table.header[at], table.numbers(table.header[at])[0]])),
    );
  }
  const name =
    table.find("constraint", "constraints", "name") ?? columns.find((at) => !table.isNumeric(at));
  const others = columns.filter((at) => at !== name && table.header[at] !== "");
  const weight =
    table.find("weight", "weights", "w", "ranking value", "ranking", "estimate") ??
    (others.length === 1 ? others[0] : undefined);
  if (name === undefined || weight === undefined) {
    return log.refuse({
      cause: "It is not a grammar.",
      cure: 'Give a grammar saved as JSON, or a table with the columns "constraint" and "weight".',
    });
  }
  // Our own CSV puts an apostrophe before a name that a spreadsheet would run as a formula.
  const names = table.text(name).map((each) => each.replace(/^'(?=[=+@-])/, ""));
  const weights = table.numbers(weight);
  const byName = new Map<string, number>();
  names.forEach((each, row) => {
    if (byName.has(each)) {
      table.refuse([{ row, column: name, cause: `"${each}" has two weights.`, cure: "Keep one." }]);
    }
    byName.set(each, weights[row]);
  });
  return weightedGrammar(Object.fromEntries(byName));
}
