import { finish, type Grammar, InputError, predict } from "@harmonia/core";
import { weightsByName } from "@harmonia/core/authoring";
import { checkLength, datasetOf, type SerialGen, stepsFrom } from "./steps.js";

export interface Derivation {
  input: string;
  output: string;
  /** From the input to the output. Where ties open several ways to one output, this is the first. */
  steps: string[];
  /** Below 1 where candidates tie, or where constraints in one stratum conflict. */
  probability: number;
}

/**
 * Runs each input through GEN and the grammar, again and again, until a form is its own winner
 * (McCarthy 2010). Constraints within a stratum are ranked afresh at each step (Kimper 2011).
 * @example
 * derive(serialSteps(analysis, ["patk"]), rankedGrammar([["NoCoda"], ["Max"]]), ["patk"]);
 */
export function derive(gen: SerialGen, grammar: Grammar, inputs: readonly string[]): Derivation[] {
  return finish(deriveInChunks(gen, grammar, inputs));
}

/** Like `derive`, but pauses after each input, with the share that is done. */
export function* deriveInChunks(
  gen: SerialGen,
  grammar: Grammar,
  inputs: readonly string[],
): Generator<number, Derivation[]> {
  const { id } = grammar.model;
  if (id !== "ot" && id !== "hg")
    throw new InputError(
      `Serial derivations need the model "ot" or "hg", and the grammar's is "${id}".`,
    );
  if (id === "hg" && [...weightsByName(grammar).values()].some((weight) => weight < 0)) {
    throw new InputError("With a negative weight, a serial derivation may never end.");
  }
  const derivations: Derivation[][] = [];
  for (const input of inputs)
    yield derivations.push(deriveOne(gen, grammar, input)) / inputs.length;
  return derivations.flat();
}

function deriveOne(gen: SerialGen, grammar: Grammar, input: string): Derivation[] {
  const candidatesOf = stepsFrom(gen, input);
  const known = new Map<string, Derivation[]>();
  const from = (form: string, path: string[]): Derivation[] => {
    const tableau = datasetOf(gen, [{ name: form, candidates: candidatesOf(form) }]);
    const outputs = new Map<string, Derivation>();
    for (const { output: next, predicted } of predict(tableau, grammar).predictions) {
      if (predicted === 0) continue;
      if (next !== form) checkLength(path, next, input);
      const ends =
        next === form
          ? [{ input, output: gen.surface(form), steps: [], probability: 1 }]
          : (known.get(next) ?? from(next, [...path, next]));
      for (const end of ends) {
        const { steps, probability } = outputs.get(end.output) ?? {
          steps: [form, ...end.steps],
          probability: 0,
        };
        outputs.set(end.output, {
          ...end,
          steps,
          probability: probability + predicted * end.probability,
        });
      }
    }
    known.set(form, [...outputs.values()]);
    return [...outputs.values()];
  };
  const start = gen.start(input);
  return from(start, [start]);
}
