import {
  type Learner,
  type OptionSpecs,
  type ResolvedSettings,
  type Status,
  trainInChunks,
} from "@harmonia/core";

export interface Snapshot<Learned> {
  step: number;
  grammar: Learned;
  /** Since the snapshot before. */
  errorRate: number | null;
  diagnostics: string[];
}

/** Always `count` of them: a learner that finishes early stays as it ended. */
export function* snapshots<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  data: Data,
  settings: ResolvedSettings<Learned>,
  count: number,
): Generator<Snapshot<Learned>> {
  const traceEvery = Math.max(1, Math.floor(settings.steps / count));
  const chunks = trainInChunks(learner, data, { ...settings, traceEvery });
  let before: Status = { step: 0, done: false, errors: 0 };
  const take = (
    { step, done, errors }: Status,
    grammar: Learned,
    kinds: string[],
  ): Snapshot<Learned> => {
    const errorRate = ((errors ?? Number.NaN) - (before.errors ?? 0)) / (step - before.step);
    before = { step, done, errors };
    return {
      step,
      grammar,
      errorRate: Number.isNaN(errorRate) ? null : errorRate,
      diagnostics: kinds,
    };
  };
  let taken = 0;
  let chunk = chunks.next();
  for (; !chunk.done; chunk = chunks.next()) {
    if (taken + 1 === count || chunk.value.step < (taken + 1) * traceEvery) continue;
    taken++;
    yield take(chunk.value, chunk.value.grammar(), []);
  }
  const { status, grammar, diagnostics } = chunk.value;
  const kinds = diagnostics.map(({ kind }) => kind);
  const last = take(status, grammar, kinds);
  for (; taken < count; taken++) yield last;
}
