/** Anything with violations. Of those given to a function here, none simply bounds another. */
interface Marked {
  violations: readonly number[];
}

export function isNowhereWorse(own: readonly number[], other: readonly number[]): boolean {
  for (let at = 0; at < own.length; at++) if (own[at] > other[at]) return false;
  return true;
}

/**
 * Those that some ranking makes best. A constraint on which no rival is better can be ranked next,
 * and puts out the rivals that are worse on it (Samek-Lodovici and Prince 1999).
 */
export function rankable<Each extends Marked>(all: Each[]): Each[] {
  if (all.length < 3) return all;
  return all.filter(({ violations }) => {
    let rivals = all;
    for (let before = Infinity; rivals.length > 1 && rivals.length < before; ) {
      before = rivals.length;
      for (let at = 0; at < violations.length; at++) {
        const own = violations[at];
        if (rivals.some((rival) => rival.violations[at] < own)) continue;
        rivals = rivals.filter((rival) => rival.violations[at] === own);
      }
    }
    return rivals.length === 1;
  });
}

/**
 * Less those that lie halfway between two others, as one that mends two clusters in two ways does.
 * Under any weights one of the two is at least as good. Others that cannot win may remain.
 */
export function withoutMidpoints<Each extends Marked>(all: Each[]): Each[] {
  // A sum that is linear in the violations finds the far end of a line without a search.
  const sums = all.map(({ violations }) =>
    violations.reduce((sum, count, at) => sum + count * Math.round(1e9 * Math.sin(at + 1)), 0),
  );
  const bySum = new Map(all.map((each, at) => [sums[at], each.violations]));
  return all.filter(({ violations }, own) =>
    all.every((near, at) => {
      const far = at === own ? undefined : bySum.get(2 * sums[own] - sums[at]);
      return (
        !far ||
        violations.some((count, column) => 2 * count !== near.violations[column] + far[column])
      );
    }),
  );
}
