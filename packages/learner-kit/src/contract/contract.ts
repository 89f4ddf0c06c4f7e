import {
  compile,
  type Dataset,
  type Grammar,
  grammarFromJson,
  grammarToJson,
  type Learner,
  predict,
  type Settings,
  train,
} from "@harmonia/core";
import { checkGrammar, readOption, startRun } from "@harmonia/core/authoring";
import { codaConstraints, codaTableaux } from "./language.js";

export interface ContractCheck {
  name: string;
  /** Throws if the learner breaks this part of the contract. */
  run(): void;
}

/**
 * What every learner must do, for any test runner:
 * `for (const { name, run } of learnerContract(mine)) test(name, run)`.
 */
export function learnerContract(learner: Learner, given: Settings = {}): ContractCheck[] {
  const steps = given.steps ?? Math.min(learner.steps ?? Infinity, 20_000);
  const settings = { ...given, steps };
  const language = (): Dataset => compile(codaTableaux, codaConstraints);
  const learn = (data = language()): Grammar => train(learner, data, settings).grammar;

  const checks: Record<string, () => boolean> = {
    "describes itself and its options": (): boolean =>
      /^[a-z][a-z0-9-]*$/.test(learner.id) &&
      learner.summary !== "" &&
      Object.entries(learner.options).every(
        ([name, spec]) =>
          /^[a-z][a-zA-Z0-9]*$/.test(name) &&
          spec.help !== "" &&
          (spec.default === undefined || same(readOption(name, spec, spec.default), spec.default)),
      ),
    "learns the words of a language that deletes codas": (): boolean =>
      predict(language(), learn()).predictions.every(
        ({ count, predicted }) => count === 0 || predicted > 0.9,
      ),
    "has something to say about a word that it never heard": (): boolean => {
      const wug = predict(language(), learn()).predictions.filter(({ input }) => input === "wug");
      return Math.abs(wug.reduce((sum, { predicted }) => sum + predicted, 0) - 1) < 1e-9;
    },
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
      const first = checkGrammar(run.grammar());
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
      return same(grammarFromJson(grammarToJson(grammar)), grammar);
    },
  };

  return Object.entries(checks).map(([name, holds]) => ({
    name: `${learner.id} ${name}`,
    run(): void {
      if (!holds()) throw new Error(`It is not true that ${learner.id} ${name}.`);
    },
  }));
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
