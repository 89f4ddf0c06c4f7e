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
