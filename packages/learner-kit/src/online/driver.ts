import {
  createRandom,
  type Dataset,
  type Diagnostic,
  type Grammar,
  type Run,
  type RunSettings,
  type Status,
} from "@harmonia/core";
import {
  drawIndex,
  owners,
  startEvaluation,
  toGrammar,
  tokenTable,
  type Weighting,
} from "@harmonia/core/authoring";
import type { Mistake, Update } from "../update.js";
import { driftWatch } from "./drift.js";
import type { OnlineOptionSpecs } from "./options.js";
import { interpreter } from "./parse.js";

/** Tokens are drawn this many at a time, which keeps each loop small enough to be inlined whole. */
const BATCH = 1024;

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
  // With a stream of its own, one seed gives the same tokens to every learner and model.
  const speaker = createRandom(random.next(), random.next());
  const batch = new Int32Array(BATCH);
  const surfaceTableau = owners(data.surfaceStart);
  const evaluation = startEvaluation(model, data, weighting, random);
  const { draw, noisyWeights = weighting.weights } = evaluation;
  const interpret = interpreter(data, evaluation, options.parse);
  const mistake: Mistake = { tableau: 0, observed: 0, guess: 0, rate: options.rate, noisyWeights };
  const stageLength = Math.ceil(steps / options.rateStages);
  const drift = driftWatch(data, weighting.weights, steps - Math.ceil(stageLength / 2));
  let clock = 0;
  let errors = 0;

  /** Hears the batch up to the first wrong guess, and returns its place, or else `end`. */
  function untilMistake(start: number, end: number, firstStep: number): number {
    for (let at = start; at < end; at++) {
      const surface = batch[at];
      const tableau = surfaceTableau[surface];
      onHear?.(tableauWord[tableau], firstStep + at);
      const guess = draw(tableau);
      if (rowSurface[guess] === surface) continue;
      mistake.tableau = tableau;
      mistake.guess = guess;
      return at;
    }
    return end;
  }

  /** Takes the steps up to `stop`, or to the end of the batch if that comes first. */
  function hear(stop: number): void {
    const start = clock % BATCH;
    const end = Math.min(BATCH, start + stop - clock);
    const firstStep = clock - start + 1;
    if (start === 0) refill();
    for (
      let at = untilMistake(start, end, firstStep);
      at < end;
      at = untilMistake(at + 1, end, firstStep)
    ) {
      mistake.observed = interpret(mistake.tableau, batch[at]);
      onError(mistake);
      errors++;
    }
    clock += end - start;
  }

  function refill(): void {
    for (let at = 0; at < BATCH; at++) batch[at] = drawIndex(tokens, speaker);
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
        hear(stop);
      }
      return { step: clock, done: clock === steps, errors };
    },
    grammar: (): Grammar => toGrammar(data, snapshot?.(clock) ?? weighting, model),
    diagnostics: (): Diagnostic[] => drift.diagnose(clock, errors, mistake.rate),
  };
}
