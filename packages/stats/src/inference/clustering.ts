import type { Dataset, Diagnostic } from "@harmonia/core";
import { mention, tableauTokens } from "@harmonia/core/authoring";
import { distinctTableaux } from "@harmonia/maxent";
import { predictTypical } from "../mixed/predict.js";
import { type Grouping, wordGrouping } from "../variation/groupings.js";
import { type Clusters, cellsOf } from "./clusters.js";
import { counterpartKeys } from "./counterparts.js";
import { type Dispersion, findDispersion, type Overdispersion } from "./dispersion.js";
import { withoutPrior } from "./evidence.js";
import { asPlain, fittedChoices } from "./fitted.js";
import type { Solution } from "./solve.js";

/** The ways in which tokens are not independent, such as by word and by speaker. */
export interface Clustering {
  ways: (Dispersion & { grouping: Grouping })[];
  /** Of the ways that are more than chance, together. */
  summary: Overdispersion | null;
  /** Of t and F. */
  degrees: number;
}

/**
 * Speakers may differ in their weights without liking any one form, which the test of dispersion
 * cannot see. So errors always allow for a named group that has enough levels to judge by.
 */
const ENOUGH_LEVELS = 10;

/**
 * Null if tokens count as independent, or if random effects allow for their likeness instead.
 * `otherConstraints` says that it will be used to test constraints that the solution's data lack.
 */
export function clusteringOf(
  solution: Solution,
  parameters: number,
  otherConstraints = false,
): Clustering | null {
  const { data, design, variation } = solution;
  if (variation.random.length > 0) return null;
  const words = design.columns > design.shared ? [] : [wordGrouping(data)];
  const groupings = [...words, ...variation.named];
  const distinct =
    !otherConstraints && groupings.length === words.length && distinctWords(solution);
  const under = (fit: Solution): Clustering["ways"] =>
    groupings.flatMap((grouping) =>
      distinct
        ? (wayOf({ ...fit, data: distinct.data }, grouping, distinct.clusters, parameters) ?? [])
        : (wayOf(fit, grouping, clustersOf(grouping), parameters) ?? []),
    );
  let ways = under(solution);
  if (ways.length === 0) return null;
  // A firm prior pulls the predictions away from the counts, which is no fault of the words.
  const bare = withoutPrior(solution);
  if (solution.estimate.loss - bare.estimate.loss > 0.1) ways = under(bare);
  if (ways.length === 0) return null;
  const degrees = Math.min(...ways.map(({ summary }) => summary.degrees));
  const found = ways.map(({ summary }) => summary).filter(({ p }) => p < 1);
  const [strongest] = found.toSorted((a, b) => b.inflation - a.inflation);
  const summary = strongest && {
    ...strongest,
    by: found.map(({ by }) => by).join(" and the "),
    inflation: found.reduce((sum, { inflation }) => sum + inflation - 1, 1),
    degrees,
  };
  return { ways, summary: summary ?? null, degrees };
}

/** A mixed model takes words, and speakers with only slopes, to have no habits beyond its effects. */
export function unmodelledHabits(solution: Solution, parameters: number): Diagnostic[] {
  const { data, variation } = solution;
  const { random, labels } = variation;
  const words = random.some(({ byWord }) => byWord) ? [] : [wordGrouping(data)];
  const doubtful = [...words, ...random.filter(({ candidates }) => !candidates)];
  if (random.length === 0 || doubtful.length === 0) return [];
  const logSurface = predictTypical(fittedChoices(solution)).map(Math.log);
  const fitted = { ...asPlain(solution).fitted, logSurface };
  return doubtful.flatMap((grouping) => {
    const forms = grouping.byWord ? data : withCommonForms(data, labels);
    if (!findDispersion(forms, fitted, clustersOf(grouping), parameters)) return [];
    const cure = words.includes(grouping) ? mention("mixed") : mention("random", grouping.name);
    const message = `The ${levelsName(grouping)} differ from one another more than the model explains, so the standard errors are too small. Give them effects on the candidates with ${cure}.`;
    return [{ kind: "overdispersed", constraints: [], message }];
  });
}

/** What the levels are, in the plural. */
export function levelsName({ name, byWord }: Grouping): string {
  return byWord ? "words" : `levels of "${name}"`;
}

function clustersOf(grouping: Grouping): Clusters {
  const size = grouping.levels.length;
  return {
    name: levelsName(grouping),
    size,
    of: grouping.of,
    copies: new Int32Array(size).fill(1),
  };
}

/** Most words of a large lexicon have the very violations and counts of another, so one of each will do. */
function distinctWords({
  data: whole,
  design,
  variation,
}: Solution): { data: Dataset; clusters: Clusters } | null {
  const { tableauWord } = whole;
  // The design has one tableau for all that have the same violations.
  if (2 * design.tokens.length > tableauWord.length || variation.logTemperature.length > 0)
    return null;
  if (tableauWord.some((word, tableau) => word !== tableau)) return null;
  const { data, ...counted } = distinctTableaux(whole);
  return { data, clusters: { ...clustersOf(wordGrouping(data)), ...counted } };
}

function wayOf(
  solution: Solution,
  grouping: Grouping,
  clusters: Clusters,
  parameters: number,
): Clustering["ways"][number] | null {
  if (grouping.levels.length < 2) return null;
  const { data: plain, fitted } = asPlain(solution);
  const data = grouping.byWord ? plain : withCommonForms(plain, solution.variation.labels);
  const found = findDispersion(data, fitted, clusters, parameters);
  if (grouping.byWord) return found && { ...found, grouping };
  const levels = new Set(grouping.of.filter((_, at) => tableauTokens(data, at) > 0)).size;
  const degrees = Math.min(levels - 1, found?.summary.degrees ?? Infinity);
  if (found) return { ...found, summary: { ...found.summary, degrees }, grouping };
  if (levels < ENOUGH_LEVELS) return null;
  const summary = { by: clusters.name, pearson: 1, p: 1, correlation: 0, inflation: 1, degrees };
  const probabilities = fitted.logSurface.map(Math.exp);
  return {
    summary,
    data,
    fitted,
    probabilities,
    clusters,
    cells: cellsOf(data, clusters),
    grouping,
  };
}

/** The data with one name for the forms of different words that are the same choice. */
function withCommonForms(data: Dataset, labels?: readonly string[]): Dataset {
  const tableaux = [...data.tableauWord.keys()];
  const labelled = labels && labels.length * tableaux.length === data.surfaces.length;
  const surfaces = labelled
    ? tableaux.flatMap(() => labels)
    : counterpartKeys(data, tableaux).flat();
  return { ...data, surfaces };
}
