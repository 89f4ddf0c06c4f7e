import { datasetBuilder } from "../data/builder.js";
import { type Dataset, hasUrs, owners } from "../data/dataset.js";
import { addColumns } from "../data/reshape.js";
import { InputError, messageOf } from "../problems.js";
import type { Constraint, Mapping } from "./constraint.js";
import type { Tableau } from "./tableau.js";

/**
 * Runs each constraint on each candidate, once, and lays the result out for learners.
 *
 * @example
 * const data = compile([tableau({ input: "pat", candidates: ["pat", "pa"] })], [noCoda, max]);
 */
export function compile<I, O>(
  tableaux: Iterable<Tableau<I, O>>,
  constraints: readonly Constraint<NoInfer<I>, NoInfer<O>>[],
): Dataset {
  const names = constraints.map(({ name }) => name);
  const builder = datasetBuilder(names, names, constraints);
  for (const { name, input, candidates, observed } of tableaux) {
    const word = name.normalize();
    builder.tableau(word);
    for (const candidate of candidates) {
      const ur = (candidate.ur ?? candidate.surface).normalize();
      const mapping = { ...candidate, input, word, ur, hasUr: candidate.ur !== undefined };
      builder.candidate(candidate);
      constraints.forEach((each, column) => {
        builder.violation(column, countViolations(each, mapping));
      });
    }
    for (const [surface, count] of observed ?? []) builder.observe(surface, count);
  }
  return builder.finish();
}

/** The data with further constraints. They see the word's name as input and the parse as output. */
export function addConstraints(data: Dataset, added: readonly Constraint[]): Dataset {
  const mappingOf = rowMappings(data);
  return addColumns(data, added, (row, index) => countViolations(added[index], mappingOf(row)));
}

/** What a constraint sees of each row of compiled tableaux. */
export function rowMappings(data: Dataset): (row: number) => Mapping {
  const [rowTableau, hasUr] = [owners(data.tableauStart), hasUrs(data)];
  return (row: number): Mapping => {
    const word = data.words[data.tableauWord[rowTableau[row]]];
    const [parse, ur] = [data.parses[row], data.urs[data.rowUr[row]]];
    const surface = data.surfaces[data.rowSurface[row]];
    return { input: word, word, output: parse, parse, surface, ur, hasUr };
  };
}

/** A user's constraint may throw or return anything; say which one, and on what. */
function countViolations<I, O>(constraint: Constraint<I, O>, mapping: Mapping<I, O>): number {
  const fail = (what: string, cause?: unknown): InputError =>
    new InputError(
      `The constraint "${constraint.name}", on the candidate "${mapping.surface}" of "${mapping.word}", ${what}`,
      { cause },
    );
  let result: unknown;
  try {
    result = constraint.violations(mapping);
  } catch (error) {
    throw fail(`failed: ${messageOf(error)}`, error);
  }
  if (typeof result === "boolean" || Number.isFinite(result)) return Number(result);
  throw fail(`returned ${typeof result === "string" ? `"${result}"` : result}, not a number.`);
}
