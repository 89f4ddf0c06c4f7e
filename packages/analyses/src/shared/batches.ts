/** Few enough that a batch takes well under a second. */
const BATCH = 2000;

/** Works through a long list a batch at a time, and yields the share that is done. */
export function* inBatches<Item, Result>(
  items: readonly Item[],
  work: (batch: Item[]) => Result[],
): Generator<number, Result[]> {
  const results: Result[][] = [];
  for (let first = 0; first < items.length; first += BATCH) {
    if (first > 0) yield first / items.length;
    results.push(work(items.slice(first, first + BATCH)));
  }
  return results.flat();
}
