import { finish, type Grammar, InputError } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import { optimalityTheory } from "@harmonia/learner-ranking/theory";
import { type Course, type Demands, pathsOf, Search, type SerialOptions } from "./search.js";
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

/** Like `serialTypology`, but pauses after each input, with the share that is done. */
export function* serialTypologyInChunks(
  gen: SerialGen,
  inputs: readonly string[],
  options: SerialOptions = {},
): Generator<number, SerialLanguage[]> {
  const search = new Search(gen, options);
  let sketches: { demands: Demands; courses: Course[] }[] = [
    { demands: search.start, courses: [] },
  ];
  for (const [at, input] of inputs.entries()) {
    const possible = search.courses(input);
    const next: typeof sketches = [];
    for (const { demands, courses } of sketches) {
      for (const course of possible) {
        const more = search.add(demands, course.pairs);
        if (more && next.push({ demands: more, courses: [...courses, course] }) > search.limit) {
          throw new InputError(
            `The typology passed its limit of ${counted(search.limit, "grammar")} at input ${at + 1} of ${inputs.length}. Raise the limit option, or use fewer inputs or constraints.`,
          );
        }
      }
    }
    sketches = next;
    yield (at + 1) / inputs.length;
  }

  const size = gen.constraints.length;
  const languages = new Map<string, SerialLanguage>();
  for (const { demands, courses } of sketches) {
    const key = JSON.stringify(courses.map(({ outputs }) => outputs));
    const ot = optimalityTheory.solve(size, demands.pairs) !== null;
    if (languages.has(key) && (languages.get(key)?.ot || !ot)) continue;
    const winners = courses.flatMap((course, tableau) =>
      pathsOf(gen, course).map((path) => ({ tableau, input: inputs[tableau], ...path })),
    );
    const values = search.theory.solve(size, demands.pairs) ?? demands.values;
    languages.set(key, { winners, grammar: search.theory.grammar(search.header, values), ot });
  }
  return [...languages.values()];
}
