import { finish, type Grammar, InputError } from "@harmonia/core";
import { counted, mention } from "@harmonia/core/authoring";
import { optimalityTheory, type Region } from "@harmonia/learner-ranking/theory";
import { type Course, pathsOf, Search, type SerialOptions } from "./search.js";
import type { SerialGen } from "./steps.js";

export interface SerialLanguage {
  /** An output for each input, or several after a tie. `tableau` is the input's place in the list. */
  winners: { tableau: number; input: string; output: string; steps: string[] }[];
  grammar: Grammar;
  /** Whether a ranking gives it. */
  ot: boolean;
}

/**
 * Every language that some grammar gives under Harmonic Serialism, as in OT-Help (Staubs and others
 * 2010). Grammars that reach the same outputs by different steps give one language.
 * @example
 * serialTypology(serialSteps(analysis, inputs), inputs).length;
 */
export function serialTypology(
  gen: SerialGen,
  inputs: readonly string[],
  options?: SerialOptions,
): SerialLanguage[] {
  return finish(serialTypologyInChunks(gen, inputs, options));
}

/** The grammars that give one course for each input so far. The courses are listed from the last. */
interface Sketch {
  region: Region;
  latest?: Taken;
}

interface Taken {
  course: Course;
  before?: Taken;
}

const CHUNK = 200;

/** Like `serialTypology`, but pauses often, with the share that is done. */
export function* serialTypologyInChunks(
  gen: SerialGen,
  inputs: readonly string[],
  options: SerialOptions = {},
): Generator<number, SerialLanguage[]> {
  const search = new Search(gen, options);
  const { limit = 10_000 } = options;
  let sketches: Sketch[] = [{ region: search.start }];
  for (const [at, input] of inputs.entries()) {
    const possible = search.courses(input);
    const next: Sketch[] = [];
    for (const [index, { region, latest }] of sketches.entries()) {
      if (index % CHUNK === 0) yield (at + index / sketches.length) / inputs.length;
      for (const course of possible) {
        const narrower = region.narrowed(course.pairs);
        if (narrower) next.push({ region: narrower, latest: { course, before: latest } });
      }
      if (next.length > limit) {
        throw new InputError(
          `The typology passed its limit of ${counted(limit, "grammar")} at input ${at + 1} of ${inputs.length}. Raise ${mention("limit")}, or use fewer inputs or constraints.`,
        );
      }
    }
    sketches = next;
  }

  const size = gen.constraints.length;
  const known = new Map<Course, SerialLanguage["winners"]>();
  const winnersOf = (course: Course, tableau: number): SerialLanguage["winners"] => {
    const winners =
      known.get(course) ??
      pathsOf(gen, course).map((path) => ({ tableau, input: inputs[tableau], ...path }));
    known.set(course, winners);
    return winners;
  };
  const languages = new Map<string, SerialLanguage>();
  for (const { region, latest } of sketches) {
    const courses: Course[] = [];
    for (let taken = latest; taken; taken = taken.before) courses.push(taken.course);
    const key = JSON.stringify(courses.reverse().map(({ outputs }) => outputs));
    const { theory, pairs } = region;
    const ot = optimalityTheory.solve(size, pairs) !== null;
    if (languages.has(key) && (languages.get(key)?.ot || !ot)) continue;
    const winners = courses.flatMap(winnersOf);
    const values = theory.solve(size, pairs) ?? region.values;
    languages.set(key, { winners, grammar: theory.grammar(search.header, values), ot });
    yield 1;
  }
  return [...languages.values()];
}
