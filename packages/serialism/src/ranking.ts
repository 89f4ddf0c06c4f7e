import { type Dataset, finish, InputError } from "@harmonia/core";
import { formatCount } from "@harmonia/core/authoring";
import { irreducible, type Region } from "@harmonia/learner-ranking/theory";
import type { Derivation } from "./derive.js";
import { type Course, pathsOf, Search, type SerialOptions } from "./search.js";
import { datasetOf, type SerialGen } from "./steps.js";

export interface Observation {
  input: string;
  /** Several only if they are meant to tie. */
  outputs: readonly string[];
}

export interface SerialRanking {
  /** A tableau for each step, with its winner, from which to find the grammar. Null if there is none. */
  tableaux: Dataset | null;
  derivations: Omit<Derivation, "probability">[];
  /** The inputs that, taken alone, can also reach their outputs by other steps. */
  ambiguous: string[];
  /** If no grammar works, inputs that cannot all be derived, though any fewer of them can. */
  conflict: string[];
}

const MOST_TRIES = 1_000_000;

/**
 * Finds steps that lead from each input to its observed output, such that one grammar takes them
 * all. The steps are hidden, so it tries the derivations in turn, the shortest first.
 * @example
 * const { tableaux } = findDerivations(gen, [{ input: "patk", outputs: ["pa"] }]);
 * if (tableaux) findRanking(tableaux);
 */
export function findDerivations(
  gen: SerialGen,
  observations: readonly Observation[],
  options?: SerialOptions,
): SerialRanking {
  return finish(findDerivationsInChunks(gen, observations, options));
}

/** Like `findDerivations`, but pauses after each input, with the share that is done. */
export function* findDerivationsInChunks(
  gen: SerialGen,
  observations: readonly Observation[],
  options: SerialOptions = {},
): Generator<number, SerialRanking> {
  const search = new Search(gen, options);
  const wanted: Wanted[] = [];
  for (const { input, outputs } of observations) {
    const key = [...new Set(outputs.map(gen.surface))].sort().join("\n");
    const courses = search.courses(input).filter((course) => course.outputs.join("\n") === key);
    yield wanted.push({ input, courses }) / observations.length;
  }
  const ambiguous = wanted.filter(({ courses }) => courses.length > 1).map(({ input }) => input);
  const chosen = choose(search.start, wanted);
  if (!chosen) {
    const hopeless = wanted.find(({ courses }) => courses.length === 0);
    const conflict = hopeless
      ? [hopeless]
      : irreducible(wanted, (some) => !choose(search.start, some));
    return {
      tableaux: null,
      derivations: [],
      ambiguous,
      conflict: conflict.map(({ input }) => input),
    };
  }
  const taken = wanted.map((each) => ({ input: each.input, course: chosen.get(each) as Course }));
  const tableaux = taken.flatMap(({ input, course }) =>
    course.steps.map(({ form, candidates, winners }, at) => ({
      name: at === 0 ? input : `${form} (from ${input})`,
      // A ranking cannot tell tied winners apart, so one stands for them all.
      candidates: candidates.filter((each) => !winners.includes(each, 1)),
      winner: winners[0],
    })),
  );
  const derivations = taken.flatMap(({ input, course }) =>
    pathsOf(gen, course).map((path) => ({ input, ...path })),
  );
  return { tableaux: datasetOf(gen, tableaux), derivations, ambiguous, conflict: [] };
}

interface Wanted {
  input: string;
  courses: Course[];
}

/** Backtracking, with the inputs that have the fewest courses first. */
function choose(start: Region, wanted: readonly Wanted[]): Map<Wanted, Course> | undefined {
  const order = wanted.toSorted((a, b) => a.courses.length - b.courses.length);
  const regions = [start];
  const picks = order.map(() => -1);
  for (let at = 0, tries = 0; at < order.length; tries++) {
    if (at < 0) return undefined;
    if (tries > MOST_TRIES)
      throw new InputError(
        `No grammar was found in ${formatCount(MOST_TRIES)} tries. Begin with fewer inputs.`,
      );
    // If a course that asked for nothing new has led nowhere, no other can do better.
    const isSpent = picks[at] >= 0 && regions[at + 1] === regions[at];
    const course = isSpent ? undefined : order[at].courses[++picks[at]];
    const narrower = course && regions[at].narrowed(course.pairs);
    if (narrower) regions[++at] = narrower;
    else {
      regions.length = at + 1;
      if (!course) picks[at--] = -1;
    }
  }
  return new Map(order.map((each, at) => [each, each.courses[picks[at]]]));
}
