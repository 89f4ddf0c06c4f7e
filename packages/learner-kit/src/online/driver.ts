import {
  type Dataset,
  type Diagnostic,
  drawIndex,
  type Grammar,
  owners,
  type Run,
  type RunSettings,
  type Status,
  startEvaluation,
  toGrammar,
  tokenTable,
  type Weighting,
} from "@harmonia/core";
import type { Mistake, Update } from "../update.js";
import { driftWatch } from "./drift.js";
import type { OnlineOptionSpecs } from "./options.js";
import { interpreter } from "./parse.js";

export interface OnlineRule {
  onError: Update;
  /** Called at every step, counted from 1, before the guess. */
  onHear?(word: number, step: number): void;
  /** For a rule that defers work: the weights as they really stand. It must change nothing. */
  snapshot?(stepsTaken: number): Weighting;
}

/** The online loop: hear a token, guess its form, and hand each wrong guess to the rule. */
export function drive(
  data: Dataset,
  weighting: Weighting,
  { model, steps, options, random }: RunSettings<OnlineOptionSpecs>,
  { onError, onHear, snapshot }: OnlineRule,
): Required<Run> {
  const { rowSurface, tableauWord } = data;
  const tokens = tokenTable(data);
  const surfaceTableau = owners(data.surfaceStart);
  const evaluation = startEvaluation(model, data, weighting, random);
  const { draw, noisyWeights = weighting.weights } = evaluation;
  const interpret = interpreter(data, evaluation, options.parse);
  const mistake: Mistake = { tableau: 0, observed: 0, guess: 0, rate: options.rate, noisyWeights };
  const stageLength = Math.ceil(steps / options.rateStages);
  const drift = driftWatch(data, weighting.weights, steps - Math.ceil(stageLength / 2));
  let clock = 0;
  let errors = 0;

  function hear(from: number, to: number): number {
    let wrong = 0;
    for (let step = from + 1; step <= to; step++) {
      const surface = drawIndex(tokens, random);
      const tableau = surfaceTableau[surface];
      onHear?.(tableauWord[tableau], step);
      const guess = draw(tableau);
      if (rowSurface[guess] === surface) continue;
      wrong++;
      mistake.tableau = tableau;
      mistake.guess = guess;
      mistake.observed = interpret(tableau, surface);
      onError(mistake);
    }
    return wrong;
  }

  return {
    advance(count: number): Status {
      const end = Math.min(steps, clock + count);
      while (clock < end) {
        if (clock === drift.from) drift.begin(errors);
        const stage = Math.floor(clock / stageLength);
        const stop = Math.min(
          end,
          (stage + 1) * stageLength,
          clock < drift.from ? drift.from : end,
        );
        mistake.rate = options.rate * options.rateFactor ** stage;
        errors += hear(clock, stop);
        clock = stop;
      }
      return { step: clock, done: clock === steps, errors };
    },
    grammar: (): Grammar => toGrammar(data, snapshot?.(clock) ?? weighting, model),
    diagnostics: (): Diagnostic[] => drift.diagnose(clock, errors, mistake.rate),
  };
}
