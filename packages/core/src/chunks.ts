/**
 * Runs chunked work, such as `trainInChunks`, to its end without pausing.
 *
 * @example
 * const { status } = finish(trainInChunks(perceptron, data, { steps: 1000 }));
 */
export function finish<Result>(chunks: Generator<unknown, Result>): Result {
  for (;;) {
    const chunk = chunks.next();
    if (chunk.done) return chunk.value;
  }
}

/** The same work with its progress restated, as when it is one part of a longer job. */
export function* mapProgress<From, To, Result>(
  chunks: Generator<From, Result>,
  restate: (progress: From) => To,
): Generator<To, Result> {
  for (;;) {
    const chunk = chunks.next();
    if (chunk.done) return chunk.value;
    yield restate(chunk.value);
  }
}

/** Work that yields its own share, as the part of a longer job from one share to another. */
export function between<Result>(
  from: number,
  to: number,
  chunks: Generator<number, Result>,
): Generator<number, Result> {
  return mapProgress(chunks, (share) => from + (to - from) * share);
}

/**
 * For a job whose parts differ in cost. Each call gives the next part its place in the `total`.
 *
 * @example
 * const part = inParts(3);
 * const fit = yield* part(2, fitting);
 * const errors = yield* part(1, findingErrors);
 */
export function inParts(
  total: number,
): <Result>(cost: number, chunks: Generator<number, Result>) => Generator<number, Result> {
  let done = 0;
  return <Result>(cost: number, chunks: Generator<number, Result>): Generator<number, Result> => {
    done += cost;
    return between((done - cost) / total, done / total, chunks);
  };
}

/** Does a chunked job for each item in turn, and yields the share of the whole that is done. */
export function* inTurn<Item, Result>(
  items: readonly Item[],
  job: (item: Item, index: number) => Generator<number, Result>,
): Generator<number, Result[]> {
  const results: Result[] = [];
  for (const [at, item] of items.entries()) {
    yield at / items.length;
    results.push(yield* between(at / items.length, (at + 1) / items.length, job(item, at)));
  }
  return results;
}

/** Guesses at the share for a search of unknown length. It reaches a half after `steps` steps. */
export function halfwayAfter<Result>(
  steps: number,
  chunks: Generator<unknown, Result>,
): Generator<number, Result> {
  let taken = 0;
  return mapProgress(chunks, () => ++taken / (taken + steps));
}
