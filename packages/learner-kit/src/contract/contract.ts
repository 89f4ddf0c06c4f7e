import {
  compile,
  type Dataset,
  fittedModel,
  type Grammar,
  grammarFromJson,
  grammarToJson,
  type Learner,
  type OptionSpecs,
  type Settings,
  train,
} from "@harmonia/core";
import { readOption, startRun } from "@harmonia/core/authoring";
import { codaConstraints, codaTableaux, largeLexicon, wug } from "./language.js";

export interface ContractCheck {
  name: string;
  /** Throws if the learner breaks this part of the contract. */
  run(): void;
}

type Checks = Record<string, () => boolean>;

/**
 * What every learner must do, as checks for any test runner. A learner that does not take tableaux
 * supplies `example`, which makes a small set of its own data, and tests what it learns for itself.
 *
 * @example
 * for (const { name, run } of learnerContract(perceptron)) test(name, run);
 */
export function learnerContract<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  given: Settings<OptionSpecs, Learned> = {},
  example?: () => Data,
): ContractCheck[] {
  const steps = given.steps ?? Math.min(learner.steps ?? Infinity, 20_000);
  const settings = { ...given, steps };
  const language = example ?? ((): Data => compile(codaTableaux, codaConstraints) as Data);
  const learn = (data = language()): Learned => train(learner, data, settings).grammar;
  const probabilities = (heard: Dataset, tested: Dataset): Float64Array =>
    fittedModel(learner, learn(heard as Data))
      .logProbabilities(tested as Data)
      .map(Math.exp);

  const onTableaux: Checks = {
    "learns the words of a language that deletes codas": (): boolean => {
      const data = compile(codaTableaux, codaConstraints);
      return probabilities(data, data).every((share, s) => data.counts[s] === 0 || share > 0.9);
    },
    // With nothing learned, each of the three candidates has a third.
    "has something to say about a word that it never heard": (): boolean =>
      probabilities(compile(largeLexicon(), codaConstraints), compile([wug], codaConstraints))[1] >
      0.5,
  };

  const checks: Checks = {
    "describes itself and its options": (): boolean =>
      /^[a-z][a-z0-9-]*$/.test(learner.id) &&
      learner.summary !== "" &&
      Object.entries(learner.options).every(
        ([name, spec]) =>
          /^[a-z][a-zA-Z0-9]*$/.test(name) &&
          spec.help !== "" &&
          (spec.default === undefined || same(readOption(name, spec, spec.default), spec.default)),
      ),
    ...(example ? {} : onTableaux),
    "gives one result for one seed": (): boolean => same(learn(), learn()),
    "gives the same result in chunks, with snapshots between": (): boolean => {
      const whole = startRun(learner, language(), settings);
      whole.advance(steps);
      const chunked = startRun(learner, language(), settings);
      for (let size = 1; size <= 4 * steps && !chunked.advance(size).done; size *= 2) {
        chunked.grammar();
      }
      return same(whole.grammar(), chunked.grammar());
    },
    "stops at the end of the run": (): boolean => {
      const run = startRun(learner, language(), settings);
      const status = { ...run.advance(steps + 1) };
      const final = run.grammar();
      return (
        status.done && status.step <= steps && run.advance(9).done && same(final, run.grammar())
      );
    },
    "hands out copies of its grammar": (): boolean => {
      const run = startRun(learner, language(), settings);
      const first = run.grammar();
      const saved = JSON.stringify(first);
      run.advance(steps);
      return JSON.stringify(first) === saved;
    },
    "leaves the data as they were": (): boolean => {
      const data = language();
      learn(data);
      return same(data, language());
    },
    "makes a grammar that survives JSON": (): boolean => {
      const grammar = learn();
      if (learner.learns) return isPlainData(grammar);
      return same(grammarFromJson(grammarToJson(grammar as Grammar)), grammar);
    },
  };

  return Object.entries(checks).map(([name, holds]) => ({
    name: `${learner.id} ${name}`,
    run(): void {
      if (!holds()) throw new Error(`It is not true that ${learner.id} ${name}.`);
    },
  }));
}

/** False for what JSON would lose, such as a Map, a typed array, a function or NaN. */
function isPlainData(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return typeof value !== "function";
  const plain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return plain && Object.values(value).every(isPlainData);
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
