import type { Entries } from "./entries.js";

/** A row that has the shape of totals, weights or a note. It may still be a candidate. */
export interface Suspect {
  entry: number;
  /** The entry at which its tableau begins. */
  from: number;
  /** Whether it is a sum of the rows above. */
  isSum: boolean;
  /** How far its shape alone goes to show that it is no candidate. */
  evidence: number;
  why: string;
}

/** Slight and some evidence need an odd label to raise a doubt. Only strong evidence can settle one. */
export const [SLIGHT, SOME, GOOD, STRONG] = [1, 2, 3, 4];

/** The rows that are suspect, among the first of the sheet and the last of each tableau. */
export function findSuspects(entries: Entries, constraints: number): Suspect[] {
  const { inputs, surfaces, length } = entries;
  const [counts, written, start] = [
    entries.counts.values,
    entries.written.values,
    entries.start.values,
  ];
  const bounds = boundsOf(entries);
  const tableaux = bounds.length - 1;
  const fractions = countFractions(entries, constraints);
  const habits = habitsOf(entries, bounds, constraints);
  const isCounted = (at: number): boolean => entries.counted.values[at] > 0;
  const isUnlike = (at: number): boolean => habits.marks && written[at] === 0;
  const isApart = (at: number): boolean =>
    entries.rows.values[at] > entries.rows.values[at - 1] + 1;
  const suspects: Suspect[] = [];
  const sums = new Set<number>();
  const file = { sum: 0, terms: 0, subtotals: 0 };
  let own = { sum: 0, terms: 0 };

  /** Whether a row's marks are blank or the sums of those above, plain or times the counts. */
  function marksAddUp(at: number, from: number): boolean {
    const columns = new Map<number, [number, number]>();
    for (let above = from; above < at; above++) {
      for (const [column, marks] of sums.has(above) ? [] : entries.cells(above)) {
        const [plain, weighted] = columns.get(column) ?? [0, 0];
        columns.set(column, [plain + marks, weighted + marks * counts[above]]);
      }
    }
    const cells = new Map(entries.cells(at));
    const matches = ([column, totals]: [number, number[]]): boolean =>
      fractions[column] > 0 || totals.includes(cells.get(column) ?? 0);
    return cells.size > 0 ? [...columns].every(matches) : written[at] === 0;
  }

  /** Whether a row is laid out unlike the rest: apart from them, or with other cells filled in. */
  function isOdd(at: number, from: number, apart: boolean): boolean {
    const adrift =
      inputs[at] === "" ? habits.inputs || at === 0 : at > 0 && inputs[at] !== inputs[from];
    return isUnlike(at) || apart || adrift || (habits.counts && !isCounted(at));
  }

  /** Most rows of a long sheet are this, and need no closer look. */
  function isOrdinary(at: number, from: number): boolean {
    const mayBeSum = counts[at] > 0 && Math.abs(counts[at] - own.sum) <= ROUNDING;
    const inBody = at > 0 && from !== bounds[tableaux - 1];
    return inBody && isCounted(at) && !mayBeSum && !isOdd(at, from, isApart(at));
  }

  function judge(at: number, from: number, tail: Suspect[]): Suspect | undefined {
    const found = (evidence: number, why: string, isSum = false): Suspect => {
      if (isSum) sums.add(at);
      return {
        entry: at,
        from,
        isSum,
        evidence: surfaces[at] === "" && isSum ? STRONG : evidence,
        why,
      };
    };
    const atEnd = at === 0 || from === bounds[tableaux - 1];
    const hasMarks = start[at + 1] > start[at];
    const unlike = isUnlike(at);
    const apart =
      at > 0 && !isApart(from + 1) && (isApart(at) || tail.some(({ entry }) => isApart(entry)));
    const odd = isOdd(at, from, apart);
    const count = counts[at];
    const equals = (sum: number): boolean =>
      Math.abs(count - sum) <= (count % 1 || sum % 1 ? ROUNDING : 0);
    const isGrand = atEnd && from > 0 && (equals(file.sum) || equals(file.sum - file.subtotals));
    if (count > 0 && (equals(own.sum) || isGrand)) {
      const [why, several] = ["is the sum of those above it", (isGrand ? file : own).terms > 1];
      if (!marksAddUp(at, equals(own.sum) ? from : 0))
        return several || odd ? found(odd ? SOME : SLIGHT, why, true) : undefined;
      if (unlike || (several && (isGrand || habits.sums))) return found(STRONG, why, true);
      // Among many tableaux, a small sum is bound to turn up by chance.
      return found(
        habits.sums || (several && count >= tableaux) ? GOOD : odd ? SOME : SLIGHT,
        why,
        true,
      );
    }
    if (!isCounted(at) && written[at] === 0 && start[length] > 0) {
      const evidence = apart || unlike ? STRONG : odd ? SOME : SLIGHT;
      return at > 0 || odd ? found(evidence, "has neither a count nor marks") : undefined;
    }
    const rare = ([column, marks]: [number, number]): boolean =>
      marks % 1 !== 0 && fractions[column] <= tail.length + (at + 1 < length ? 2 : 1);
    const hasFractions = atEnd && hasMarks && entries.cells(at).some(rare);
    if (!isCounted(at) && hasMarks) {
      const why = "has no count, and its numbers may be weights or sums";
      if (hasFractions) return found(written[at] > 1 && (at > 0 || odd) ? STRONG : SOME, why);
      // A sum has a mark wherever any row has one, which is quick to rule out.
      const isFullest =
        inputs[at + 1] !== "" && written[at] >= Math.max(2, written[at - 1], written[from]);
      if (at > 0 && isFullest && marksAddUp(at, from)) return found(odd ? SOME : SLIGHT, why, true);
      if (atEnd && written[at] > Math.max(1, constraints / 2))
        return found(odd ? SOME : SLIGHT, why);
    }
    if (
      atEnd &&
      at > 0 &&
      count === 0 &&
      start[at + 1] - start[at] === Math.max(2, constraints) &&
      !odd &&
      !hasFractions
    )
      return found(SLIGHT, "has a number under every constraint, as weights would");
    return odd || hasFractions ? found(SOME, "is laid out unlike the other candidates") : undefined;
  }

  for (let tableau = 0; tableau < tableaux; tableau++) {
    const from = bounds[tableau];
    const to = bounds[tableau + 1];
    let tail: Suspect[] = [];
    own = { sum: 0, terms: 0 };
    // A pivot table puts its totals first.
    const end = from === 0 && to === 1 ? length : to;
    const isTotal = counts[from] > 0 && sumOf(counts, from + 1, end) === counts[from];
    if (
      isTotal &&
      !counts.subarray(from + 1, end).includes(counts[from]) &&
      !entries.parses[from]
    ) {
      const evidence = isUnlike(from) ? SOME : SLIGHT;
      suspects.push({
        entry: from,
        from,
        isSum: true,
        evidence,
        why: "is the sum of those below it",
      });
    }
    for (let at = from; at < to; at++) {
      const closes = at >= to - LONGEST_FOOTER && (at > from + 1 || surfaces[at] === "");
      const isOpen = (closes || (at === 0 && length > 2)) && !entries.parses[at];
      const suspect =
        isOpen && (tail.length > 0 || !isOrdinary(at, from)) ? judge(at, from, tail) : undefined;
      if (suspect && at === 0) suspects.push(suspect);
      else if (suspect) tail.push(suspect);
      else if (tail.length > 0) {
        for (const { entry } of tail) sums.delete(entry);
        tail = [];
      }
      if (counts[at] === 0) continue;
      own.sum += counts[at];
      own.terms++;
      file.sum += counts[at];
      file.terms++;
      if (suspect?.isSum && (at + 1 === to || suspect.evidence > SOME))
        file.subtotals += counts[at];
    }
    for (const suspect of tail) suspects.push(suspect);
  }
  return suspects;
}

const LONGEST_FOOTER = 8;
/** Shares that were rounded to two decimals may miss their total by this much. */
const ROUNDING = 0.011;

/** Constraint → how many of its marks are not whole. */
function countFractions({ violations, constraint }: Entries, constraints: number): Int32Array {
  const fractions = new Int32Array(constraints);
  const { values, length } = violations;
  for (let cell = 0; cell < length; cell++)
    if (values[cell] !== Math.floor(values[cell])) fractions[constraint.values[cell]]++;
  return fractions;
}

function sumOf(counts: Float64Array, from: number, to: number): number {
  let sum = 0;
  for (let at = from; at < to; at++) sum += counts[at];
  return sum;
}

/** Roughly where tableaux begin. A row that is alone under its input goes with the one above. */
function boundsOf({ inputs, surfaces, counted, written, length }: Entries): number[] {
  const bounds = [0];
  // Nor do rows without any numbers open a tableau at the foot of a sheet that has some.
  const filled = surfaces.findLastIndex((_, at) => counted.values[at] + written.values[at] > 0);
  for (
    let at = 1;
    at + 1 < length && (at <= filled || filled < length - LONGEST_FOOTER || filled < 0);
    at++
  ) {
    const input = inputs[at];
    const from = bounds[bounds.length - 1];
    if (input === "" || (inputs[at + 1] !== "" && inputs[at + 1] !== input)) continue;
    if (input !== inputs[at - 1] || surfaces[at] === surfaces[from]) bounds.push(at);
  }
  bounds.push(length);
  return bounds;
}

/** What the sheet always fills in, to judge by each tableau's first two rows, and whether most end in a sum. */
function habitsOf(
  { inputs, counts, counted, written, start }: Entries,
  bounds: number[],
  constraints: number,
): Record<"inputs" | "counts" | "marks" | "sums", boolean> {
  const habits = { inputs: true, counts: true, marks: true };
  let [sums, zeros] = [0, false];
  for (let tableau = 0; tableau + 1 < bounds.length; tableau++) {
    const from = bounds[tableau];
    const last = bounds[tableau + 1] - 1;
    for (let at = Math.max(1, from); at <= Math.min(last, from + 1); at++) {
      habits.inputs &&= inputs[at] !== "";
      habits.counts &&= counted.values[at] > 0;
      habits.marks &&= written.values[at] >= constraints;
      zeros ||= written.values[at] > start.values[at + 1] - start.values[at];
    }
    const total = counts.values[last];
    if (
      last > from + 1 &&
      total > 0 &&
      Math.abs(sumOf(counts.values, from, last) - total) < ROUNDING
    )
      sums++;
  }
  return {
    ...habits,
    marks: habits.marks && zeros,
    sums: sums > Math.max(1, (bounds.length - 1) / 2),
  };
}
