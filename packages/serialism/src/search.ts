import { type Dataset, InputError } from "@harmonia/core";
import { formatCount } from "@harmonia/core/authoring";
import {
  aprioriPairs,
  harmonicGrammar,
  isInformative,
  optimalityTheory,
  type Pair,
  pairKey,
  pairOf,
  type Theory,
} from "@harmonia/learner-ranking/theory";
import {
  candidatesOf,
  checkLength,
  datasetOf,
  type SerialGen,
  type StepCandidate,
} from "./steps.js";

export interface SerialOptions {
  model?: "ot" | "hg";
  /** Rankings that are given, such as `"A >> B"`. */
  apriori?: readonly string[];
  /** The most languages, or derivations of one input, to keep. By default, 10,000. */
  limit?: number;
}

/** What a grammar must do, with one that does it. */
export interface Demands {
  pairs: Pair[];
  values: number[];
}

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
  pairs: Pair[];
}

/** Finds every course that a derivation can take, and tests which courses can go together. */
export class Search {
  readonly theory: Theory;
  readonly limit: number;
  /** A data set that has only the constraints' names. */
  readonly header: Dataset;
  readonly start: Demands;

  constructor(
    readonly gen: SerialGen,
    { model = "ot", apriori, limit = 10_000 }: SerialOptions,
  ) {
    this.theory = model === "ot" ? optimalityTheory : harmonicGrammar;
    this.limit = limit;
    this.header = datasetOf(gen, []);
    const pairs = aprioriPairs(this.header, apriori);
    this.start = { pairs, values: this.theory.solve(gen.constraints.length, pairs) ?? [] };
  }

  /** The demands with some more, or undefined if no grammar meets them all. */
  add({ pairs, values }: Demands, more: readonly Pair[]): Demands | undefined {
    const known = new Set(pairs.map(pairKey));
    const fresh = more.filter((pair) => known.size < known.add(pairKey(pair)).size);
    const all = fresh.length > 0 ? pairs.concat(fresh) : pairs;
    const found = fresh.every((pair) => this.theory.holds(pair, values))
      ? values
      : this.theory.solve(values.length, all);
    return found ? { pairs: all, values: found } : undefined;
  }

  /** The shortest come first. */
  courses(input: string): Course[] {
    const choices = new Map<string, (Step & { pairs: Pair[] })[]>();
    const courses: Course[] = [];
    const explore = (
      demands: Demands,
      steps: Step[],
      paths: string[][],
      outputs: string[],
    ): void => {
      const [path, ...waiting] = paths;
      if (!path) {
        if (
          courses.push({ steps, outputs: [...new Set(outputs)].sort(), pairs: demands.pairs }) <=
          this.limit
        )
          return;
        throw new InputError(
          `"${input}" has more than ${formatCount(this.limit)} derivations. Use a shorter input, or fewer constraints.`,
        );
      }
      const form = path[path.length - 1];
      if (steps.some((step) => step.form === form)) {
        explore(demands, steps, waiting, outputs);
        return;
      }
      if (!choices.has(form)) choices.set(form, this.choices(form, input));
      for (const choice of choices.get(form) ?? []) {
        const more = this.add(demands, choice.pairs);
        if (!more) continue;
        const next = choice.winners.map((winner) => winner.form).filter((each) => each !== form);
        for (const each of next) checkLength(path, each, input);
        const ended = next.length === 0 ? [this.gen.surface(form)] : [];
        explore(
          more,
          [...steps, choice],
          [...next.map((each) => [...path, each]), ...waiting],
          [...outputs, ...ended],
        );
      }
    };
    explore(this.start, [], [[this.gen.start(input)]], []);
    return courses.sort((a, b) => a.steps.length - b.steps.length);
  }

  /** Each set of candidates that might win a step, with what its winning demands. */
  private choices(form: string, input: string): (Step & { pairs: Pair[] })[] {
    const candidates = candidatesOf(this.gen, form, input);
    const data = datasetOf(this.gen, [{ name: form, candidates }]);
    const groups = new Map<string, number[]>();
    candidates.forEach(({ violations }, row) => {
      groups.set(`${violations}`, [...(groups.get(`${violations}`) ?? []), row]);
    });
    const rivals = [...groups.values()].map(([row]) => row);
    const contenders = [...groups.values()].filter(([row]) =>
      rivals.every((rival) => rival === row || isInformative(pairOf(data, rival, row))),
    );
    return contenders.map((rows) => ({
      form,
      candidates,
      winners: rows.map((row) => candidates[row]),
      pairs: contenders.map(([rival]) => pairOf(data, rows[0], rival)).filter(isInformative),
    }));
  }
}

/** The forms from an input to one of its outputs. */
export function pathTo(gen: SerialGen, { steps }: Course, output: string): string[] {
  const from = (form: string): string[] | undefined => {
    for (const winner of steps.find((step) => step.form === form)?.winners ?? []) {
      const rest =
        winner.form !== form ? from(winner.form) : gen.surface(form) === output ? [] : undefined;
      if (rest) return [form, ...rest];
    }
    return undefined;
  };
  return from(steps[0].form) ?? [];
}
