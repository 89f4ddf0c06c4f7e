import {
  type Dataset,
  type Learner,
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
    const chunks = job(item);
    let chunk = chunks.next();
    for (; !chunk.done; chunk = chunks.next()) yield (results.length + chunk.value) / items.length;
    results.push(chunk.value);
  }
  return results;
}

/** Trains a learner, and yields the share of its run that is done. */
export function* trainWithShare(
  learner: Learner,
  data: Dataset,
  settings?: Settings,
): Generator<number, Training> {
  const chunks = trainInChunks(learner, data, settings);
  for (;;) {
    const chunk = chunks.next();
    if (chunk.done) return chunk.value;
    yield chunk.value.step / chunk.value.steps;
  }
}
