import {
  type Learner,
  mapProgress,
  type OptionSpecs,
  type ResolvedSettings,
  type Status,
  trainInChunks,
} from "@harmonia/core";

export interface Snapshot<Learned> {
  /** Counted from 1. */
  snapshot: number;
  step: number;
  grammar: Learned;
  /** Since the snapshot before. */
  errorRate: number | null;
  diagnostics: string[];
}

/**
 * Trains a learner, hands over `count` snapshots of it, and yields the share of the run that is
 * done. A learner that finishes early stays as it ended. Returns what it learned.
 */
export function* trainWithSnapshots<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  data: Data,
  settings: ResolvedSettings<Learned>,
  count: number,
  onSnapshot: (snapshot: Snapshot<Learned>) => void,
): Generator<number, Learned> {
  const traceEvery = Math.max(1, Math.floor(settings.steps / count));
  let before: Status = { step: 0, done: false, errors: 0 };
  let taken = 0;

  function snapshotOf(now: Status, grammar: Learned, diagnostics: string[]): Snapshot<Learned> {
    const rate = ((now.errors ?? Number.NaN) - (before.errors ?? 0)) / (now.step - before.step);
    before = now;
    const place = { snapshot: ++taken, step: now.step };
    return { ...place, grammar, errorRate: Number.isNaN(rate) ? null : rate, diagnostics };
  }

  const chunks = trainInChunks(learner, data, { ...settings, traceEvery });
  const { status, grammar, diagnostics } = yield* mapProgress(chunks, (progress) => {
    if (taken + 1 < count && progress.step >= (taken + 1) * traceEvery)
      onSnapshot(snapshotOf(progress, progress.grammar(), []));
    return progress.step / progress.steps;
  });
  const last = snapshotOf(
    status,
    grammar,
    diagnostics.map(({ kind }) => kind),
  );
  for (let snapshot = taken; snapshot <= count; snapshot++) onSnapshot({ ...last, snapshot });
  return grammar;
}
