import { type Dataset, InputError } from "@harmonia/core";
import { formatCount } from "@harmonia/core/authoring";
import {
  aprioriPairs,
  isInformative,
  type Pair,
  pairOf,
  pairSharer,
  Region,
} from "@harmonia/learner-ranking/theory";
import { checkLength, datasetOf, type SerialGen, type StepCandidate, stepsFrom } from "./steps.js";

export interface SerialOptions {
  model?: "ot" | "hg";
  /** Rankings that are given, such as `"A >> B"`. */
  apriori?: readonly string[];
  /** The most grammars that a typology may tell apart. By default, 10,000. */
  limit?: number;
}

/** Of one input, under all grammars. */
const MOST_DERIVATIONS = 10_000;

export interface Step {
  form: string;
  candidates: readonly StepCandidate[];
  /** Several if they have the same violations. */
  winners: StepCandidate[];
}

/** One way in which the derivation of an input can go under some grammar. */
export interface Course {
  steps: Step[];
  /** Sorted. There are several after a tie. */
  outputs: string[];
  pairs: readonly Pair[];
}

/** Finds every course that a derivation can take. */
export class Search {
  /** A data set that has only the constraints' names. */
  readonly header: Dataset;
  /** The grammars that have the a-priori rankings. */
  readonly start: Region;
  private readonly shared = pairSharer();

  constructor(
    readonly gen: SerialGen,
    { model = "ot", apriori }: SerialOptions,
  ) {
    this.header = datasetOf(gen, []);
    const fixed = aprioriPairs(this.header, apriori);
    this.start = Region.whole(model, gen.constraints.length).narrowed(fixed) as Region;
  }

  /** The shortest come first. */
  courses(input: string): Course[] {
    const choices = new Map<string, (Step & { pairs: Pair[] })[]>();
    const candidatesOf = stepsFrom(this.gen, input);
    const courses: Course[] = [];
    const explore = (start: Region, steps: Map<string, Step>, paths: string[][]): void => {
      let region = start;
      for (let path = paths.pop(); path; path = paths.pop()) {
        const form = path[path.length - 1];
        if (steps.has(form)) continue;
        if (!choices.has(form)) choices.set(form, this.choices(form, candidatesOf(form)));
        const open = (choices.get(form) ?? []).flatMap((choice) => {
          const more = region.narrowed(choice.pairs);
          return more ? [{ choice, more, next: onward(path, choice, input) }] : [];
        });
        // The last choice goes on here, so that only real forks deepen the recursion.
        const last = open.pop();
        for (const { choice, more, next } of open)
          explore(more, new Map(steps).set(form, choice), [...paths, ...next]);
        if (!last) return;
        region = last.more;
        steps.set(form, last.choice);
        paths.push(...last.next);
      }
      const ends = [...steps.values()].filter(({ form, winners }) =>
        winners.some((winner) => winner.form === form),
      );
      const outputs = [...new Set(ends.map(({ form }) => this.gen.surface(form)))].sort();
      if (
        courses.push({ steps: [...steps.values()], outputs, pairs: region.pairs }) >
        MOST_DERIVATIONS
      ) {
        throw new InputError(
          `"${input}" has more than ${formatCount(MOST_DERIVATIONS)} derivations. Use a shorter input, or fewer constraints.`,
        );
      }
    };
    explore(this.start, new Map(), [[this.gen.start(input)]]);
    return courses.sort((a, b) => a.steps.length - b.steps.length);
  }

  /** Each set of candidates that might win a step, with the pairs that it needs in order to win. */
  private choices(form: string, candidates: StepCandidate[]): (Step & { pairs: Pair[] })[] {
    let contenders: StepCandidate[][] = [];
    const isNowhereWorse = (own: StepCandidate, other: StepCandidate): boolean =>
      own.violations.every((count, column) => count <= other.violations[column]);
    for (const candidate of candidates) {
      const rival = contenders.find(([first]) => isNowhereWorse(first, candidate));
      if (rival && isNowhereWorse(candidate, rival[0])) rival.push(candidate);
      if (rival) continue;
      contenders = contenders.filter(([first]) => !isNowhereWorse(candidate, first));
      contenders.push([candidate]);
    }
    const firsts = contenders.map(([first]) => first);
    const data = datasetOf(this.gen, [{ name: form, candidates: firsts }]);
    return contenders.map((winners, row) => ({
      form,
      candidates,
      winners,
      pairs: firsts
        .map((_, rival) => pairOf(data, row, rival))
        .filter(isInformative)
        .map(this.shared),
    }));
  }
}

/** The paths that go on through the winners of a step. */
function onward(path: string[], { form, winners }: Step, input: string): string[][] {
  return winners.flatMap((winner) => {
    if (winner.form === form) return [];
    checkLength(path, winner.form, input);
    return [[...path, winner.form]];
  });
}

/** Each output of a course, with the forms that lead to it from the input. */
export function pathsOf(gen: SerialGen, { steps }: Course): { output: string; steps: string[] }[] {
  const winnersOf = new Map(steps.map(({ form, winners }) => [form, winners]));
  const paths = new Map([[steps[0].form, [steps[0].form]]]);
  const outputs = new Map<string, string[]>();
  for (const [form, path] of paths) {
    for (const { form: next } of winnersOf.get(form) ?? []) {
      if (next === form) outputs.set(gen.surface(form), path);
      else if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return Array.from(outputs, ([output, path]) => ({ output, steps: path }));
}
