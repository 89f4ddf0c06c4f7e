import {
  type Learner,
  mapProgress,
  type OptionSpecs,
  type Settings,
  type Training,
  trainInChunks,
} from "@harmonia/core";

/** Does a chunked job for each item in turn, and yields the share of the whole that is done. */
export function* inTurn<Item, Result>(
  items: readonly Item[],
  job: (item: Item) => Generator<number, Result>,
): Generator<number, Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    yield results.length / items.length;
    const overall = (share: number): number => (results.length + share) / items.length;
    results.push(yield* mapProgress(job(item), overall));
  }
  return results;
}

/** Trains a learner, and yields the share of its run that is done. */
export function trainWithShare<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  data: Data,
  settings?: Settings<OptionSpecs, Learned>,
): Generator<number, Training<Learned>> {
  return mapProgress(trainInChunks(learner, data, settings), ({ step, steps }) => step / steps);
}
