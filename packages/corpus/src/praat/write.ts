import { type Dataset, denseRow, type Grammar, InputError } from "@harmonia/core";
import {
  addDefinedConstraints,
  evaluatorOf,
  listNames,
  toWeighting,
} from "@harmonia/core/authoring";
import { labelOf, writtenRows } from "../write/rows.js";

/** The two objects as files of their own, and together as a Collection. */
export interface PraatFiles {
  otGrammar: string;
  pairDistribution: string;
  collection: string;
}

export function toPraat(given: Dataset, grammar?: Grammar): PraatFiles {
  const data = grammar ? addDefinedConstraints(given, grammar) : given;
  // Praat reads a mark as a 16-bit integer, and 1.7 as 1 without a word.
  const unfit = data.column.filter((_, cell) => {
    const marks = data.violations[cell];
    return !Number.isInteger(marks) || Math.abs(marks) > 32767;
  });
  if (unfit.length > 0) {
    const names = [...new Set(unfit)].map((column) => data.constraints[column]);
    throw new InputError(
      `Praat cannot hold fractions, or more than 32767 violations, which ${listNames(names)} would need. Scale them to whole numbers, or write another format.`,
    );
  }
  const [tableaux, pairs] = [grammarBody(data, grammar), pairsBody(data)];
  const head = (type: string): string => `File type = "ooTextFile"\nObject class = "${type}"\n\n`;
  return {
    otGrammar: head("OTGrammar 2") + tableaux,
    pairDistribution: head("PairDistribution") + pairs,
    collection: `${head("Collection")}2 objects\n\n"OTGrammar 2" "grammar"\n${tableaux}\n"PairDistribution" "pairs"\n${pairs}`,
  };
}

function grammarBody(data: Dataset, grammar?: Grammar): string {
  const lines = [`<${strategyOf(grammar)}>`, "0 ! leak", `${data.constraints.length} constraints`];
  const weights = grammar && toWeighting(data, grammar).weights;
  data.constraints.forEach((name, column) => {
    const weight = weights?.[column] ?? 100;
    // Strata are set far enough apart to hold under Praat's usual noise of 2.
    const value = grammar?.strata ? 100 + 20 * (weight - grammar.strata.length) : weight;
    lines.push(`constraint [${column + 1}]: ${quoted(name)} ${value} ${value} 1`);
  });
  lines.push("", "0 fixed rankings", "", `${data.tableauWord.length} tableaus`);
  let tableau = 0;
  for (const each of writtenRows(data)) {
    if (each.opens) {
      const size = data.tableauStart[++tableau] - each.row;
      lines.push(`input [${tableau}]: ${quoted(each.input)} ${size}`);
    }
    const number = each.row - data.tableauStart[tableau - 1] + 1;
    lines.push(
      `   candidate [${number}]: ${quoted(labelOf(each))} ${denseRow(data, each.row).join(" ")}`,
    );
  }
  return `${lines.join("\n")}\n`;
}

/** Pairs of 0 are written too, which keeps apart the tableaux that share an input. */
function pairsBody(data: Dataset): string {
  const lines = [`${data.surfaces.length} pairs`];
  for (const { first, input, surface, count } of writtenRows(data)) {
    if (first) lines.push(`${quoted(input)} ${quoted(surface)} ${count}`);
  }
  return `${lines.join("\n")}\n`;
}

function strategyOf(grammar?: Grammar): string {
  if (!grammar || evaluatorOf(grammar.model).ranks) return "OptimalityTheory";
  const { id, options } = grammar.model;
  if (id === "maxent") return "MaximumEntropy";
  if (options?.noisyWeights === "exponentiate") return "ExponentialHG";
  return options?.noisyWeights === "clip" ? "LinearOT" : "HarmonicGrammar";
}

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
