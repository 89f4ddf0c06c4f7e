import { type Dataset, InputError } from "@harmonia/core";
import { findConstraints, mention } from "@harmonia/core/authoring";
import { type Formula, parseFormula } from "../regression/formula.js";
import { readings } from "../regression/frame.js";
import { readLevels } from "../regression/levels.js";
import type { Reading } from "../regression/table.js";
import type { VariationSettings } from "./options.js";

/** `A + B | speaker`, or `speaker` alone. */
export interface RandomSpec {
  /** Each is the columns whose combinations make a group: `town/speaker` has two. */
  groups: string[][];
  /** Constraints, with "1" for the candidates. Null asks for the usual effects. */
  effects: string | null;
  correlated: boolean;
}

export function parseRandom(given: string): RandomSpec {
  const text = given.trim().replace(/^\((.*\|[^)]*)\)$/s, "$1");
  const [, effects = null, bar, by] = /^(?:(.*?)(\|\|?))?([^|]*)$/s.exec(text) as string[];
  if (by.trim() === "" || effects?.trim() === "") {
    throw new InputError(
      `Give ${mention("random")} a column, or constraints and a column as in "Max + Dep | speaker", not "${given}".`,
    );
  }
  const groups = by.split(",").flatMap((each) => {
    const nest = each.split("/").map((part) => part.split(":").map((name) => name.trim()));
    return nest.map((_, depth) => nest.slice(0, depth + 1).flat());
  });
  return { groups, effects, correlated: bar === "|" };
}

/** `A + B ~ x`, or `x` alone for every constraint. */
export function parseScale(text: string): { constraints: string; covariates: Formula } {
  const at = text.lastIndexOf("~");
  const constraints = text.slice(0, Math.max(0, at)).trim() || "all";
  return { constraints, covariates: parseCovariates(text.slice(at + 1)) };
}

/** The right side of a regression's formula. */
export function parseCovariates(text: string): Formula {
  if (Number.isFinite(Number(text))) {
    throw new InputError(
      `A fit finds how a grammar changes with a column, so give a column's name, not "${text.trim()}". To try a grammar at some temperature, use predict.`,
    );
  }
  const formula = parseFormula(`1 ~ ${text}`);
  if (formula.terms.length > 0 && formula.random.length + formula.offsets.length === 0)
    return formula;
  throw new InputError(`"${text.trim()}" must be a column, or some joined by + or *.`);
}

/** The constraints in `A + B`, or `all`. Names may hold signs, so a + between them has spaces. */
export function constraintsIn(
  data: Dataset,
  list: string,
  user: string,
  all = data.constraints.length,
): number[] {
  const text = list.trim().normalize();
  const isName = (name: string): boolean => data.constraints.includes(name);
  if (text === "all" && !isName(text)) return [...data.constraints.keys()].slice(0, all);
  const names = isName(text) ? [text] : text.split(/\s+\+\s+/);
  const parted = names.flatMap((name) =>
    !isName(name) && name.split("+").every(isName) ? name.split("+") : name,
  );
  return [...new Set(findConstraints(data, parted, user))];
}

/** Each column that a scale or the temperature reads, and what as. */
export function covariateColumns({
  scale = [],
  temperature = [],
}: VariationSettings): Map<string, Reading> {
  const formulas = [
    ...scale.map((each) => parseScale(each).covariates),
    ...temperature.map(parseCovariates),
  ];
  return new Map(formulas.flatMap((formula) => [...readings(formula)]));
}

/**
 * The columns of a table of trials that these settings name, as its reader is to be asked for them.
 *
 * @example
 * const settings = { random: ["speaker"], scale: ["Max ~ style"] };
 * const raw = { input: ["word"], outcome: "said", ...variationColumns(settings) };
 */
export function variationColumns(settings: VariationSettings): {
  keep: string[];
  measures: string[];
} {
  const groups = (settings.random ?? []).flatMap((each) => parseRandom(each).groups.flat());
  const [covariates, listed] = [covariateColumns(settings), readLevels(settings.levels)];
  const names = [...covariates.keys()];
  return {
    keep: [...groups, ...names],
    measures: names.filter((name) => covariates.get(name) === "values" && !listed.has(name)),
  };
}
