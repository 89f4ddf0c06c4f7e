import { mention } from "@harmonia/core/authoring";
import { Log } from "../problems.js";
import { isMark } from "../sheets/marks.js";
import { findHeader, tableOf } from "../sheets/read-table.js";
import { headerKey, type SourceOptions } from "../sheets/sheet.js";
import { chooseSheet, openSource } from "../sheets/source.js";

/** A Gaussian prior on one weight, whose penalty is (w − mean)² / (2 sigma²). */
export interface Prior {
  constraint: string;
  mean: number;
  sigma: number;
}

/** A file's priors, as settings of a fit. */
export interface Priors {
  priors: Prior[];
  /** What the file's program gives the constraints that the file leaves out. */
  sigma?: number;
}

const GRAMMAR_TOOL_SIGMA = Math.sqrt(100_000 / 2);

export const priorConventions = ["maxent.ot", "grammar-tool"] as const;
export type PriorConvention = (typeof priorConventions)[number];

/**
 * Reads rows of name, μ and spread. maxent.ot's spread is σ. The MaxEnt Grammar Tool's is σ², in a
 * penalty without the ½, and its μ has the opposite sign. A header of `sigma` or `sd` means the first.
 */
export async function readPriors(
  bytes: Uint8Array,
  convention?: PriorConvention,
  options: SourceOptions = {},
): Promise<Priors> {
  const log = new Log(options.name);
  if (convention !== undefined && !priorConventions.includes(convention)) {
    log.refuse({ cause: `There is no convention "${convention}".`, cure: ASK });
  }
  const sheet = chooseSheet(await openSource(bytes, options, log), options, log);
  const header = !findHeader(sheet).cells.some(isMark);
  const table = tableOf(sheet, { ...options, header }, log);
  const left = table.header.findIndex((_, at) => table.rows.some((row) => row[at] !== ""));
  if (left < 0 || table.header.length - left < 3) {
    log.refuse({ cause: "A file of priors needs three columns: constraint, mu and sigma." });
  }
  const name = table.find("constraint", "constraints", "name") ?? left;
  const mean = table.find("mu", "μ", "mean") ?? name + 1;
  const sigma = table.header.findIndex((each) => /^(?:sigma|σ|sd)$/.test(headerKey(each)));
  const spread = sigma >= 0 ? sigma : ([name + 2, name + 1].find((at) => at !== mean) ?? 0);
  if (convention === undefined && sigma < 0) {
    log.refuse({
      cause:
        "Its third column could be σ, as maxent.ot has it, or σ², as the MaxEnt Grammar Tool has it, and the two give different fits.",
      cure: `${ASK} Or add the header: constraint, mu, sigma.`,
    });
  }
  const [names, means, spreads] = [table.text(name), table.numbers(mean), table.numbers(spread)];
  const seen = new Set<string>();
  const priors = names.map((each, row) => {
    if (spreads[row] <= 0) {
      table.refuse([{ row, column: spread, cause: "The spread of a prior must be above 0." }]);
    }
    if (seen.size === seen.add(each).size) {
      table.refuse([{ row, column: name, cause: `"${each}" has two priors.`, cure: "Keep one." }]);
    }
    return convention === "grammar-tool"
      ? { constraint: each, mean: 0 - means[row], sigma: Math.sqrt(spreads[row] / 2) }
      : { constraint: each, mean: means[row], sigma: spreads[row] };
  });
  return { priors, sigma: convention === "grammar-tool" ? GRAMMAR_TOOL_SIGMA : undefined };
}

const ASK = `Name the convention: ${mention("priorConvention", "maxent.ot")} or ${mention("priorConvention", "grammar-tool")}.`;
