import { type Dataset, type Diagnostic, forEachDifference } from "@harmonia/core";
import { rowsOf, tableauTokens } from "@harmonia/core/authoring";
import { quote } from "../problems.js";

/** Past this many candidates, comparing each parse of a winner with every rival takes too long. */
const MOST_COMPARED = 2000;

/** Likely mistakes within tableaux. Each kind is told once, with its first few cases. */
export function checkCandidates(data: Dataset): Diagnostic[] {
  const equal = cases(
    "equal-violations",
    "A winner and a loser have equal violations, so no grammar can tell them apart",
  );
  const bounded = cases(
    "bounded-winner",
    "The commonest form is harmonically bounded, so no ranking or positive weights prefer it",
  );
  const unobserved = cases(
    "no-observations",
    "A tableau has no observations, and is predicted but not trained on",
  );
  const name = (row: number): string => quote(data.parses[row]);
  const factors = Float64Array.from(data.constraints, (_, column) =>
    Math.sin(Math.sqrt(column + 2)),
  );
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    const word = (): string => quote(data.words[data.tableauWord[tableau]]);
    const rows = rowsOf(data, tableau);
    if (tableauTokens(data, tableau) === 0) {
      unobserved.add(word);
      continue;
    }
    for (const [winner, loser] of equalPairs(data, rows, factors)) {
      equal.add(() => `${name(winner)} and ${name(loser)} of ${word()}`);
    }
    const bound = boundOnWinner(data, rows);
    if (bound) bounded.add(() => `${name(bound[0])} of ${word()} by ${name(bound[1])}`);
  }
  const found = [...checkLists(data), ...equal.tell(), ...bounded.tell()];
  if (data.counts.some((count) => count > 0)) return [...found, ...unobserved.tell()];
  const message =
    "There are no observations. The tableaux can be used for prediction and typology, but not for learning.";
  return [...found, { kind: "no-observations", constraints: [], message }];
}

/** Lists of candidates that waste or distort their tokens. Every reading passes these on. */
export function checkLists(data: Dataset): Diagnostic[] {
  const duplicate = cases(
    "duplicate-candidate",
    "A tableau lists a candidate twice, which doubles its odds",
  );
  const single = cases(
    "single-candidate",
    "A tableau has one candidate, and so says nothing about the grammar",
  );
  function examine(tableau: number): void {
    const word = (): string => quote(data.words[data.tableauWord[tableau]]);
    const [from, to] = [data.tableauStart[tableau], data.tableauStart[tableau + 1]];
    if (to - from === 1) single.add(word);
    const labels = new Set<string>();
    for (let row = from; row < to; row++) {
      const label = `${data.rowSurface[row]} ${data.rowUr[row]} ${data.parses[row]}`;
      if (labels.size === labels.add(label).size)
        duplicate.add(() => `${quote(data.parses[row])} of ${word()}`);
    }
  }
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    const rows = data.tableauStart[tableau + 1] - data.tableauStart[tableau];
    if (rows === 1 || rows > data.surfaceStart[tableau + 1] - data.surfaceStart[tableau])
      examine(tableau);
  }
  return [...duplicate.tell(), ...single.tell()];
}

/** Counts the cases of one kind of mistake, and puts only the first few into words. */
function cases(kind: string, what: string): { add(say: () => string): void; tell(): Diagnostic[] } {
  const shown: string[] = [];
  let more = 0;
  return {
    add(say: () => string): void {
      if (shown.length < 4) shown.push(say());
      else more++;
    },
    tell(): Diagnostic[] {
      const message = `${what}: ${shown.join("; ")}${more > 0 ? `; and ${more} more` : ""}.`;
      return shown.length > 0 ? [{ kind, constraints: [], message }] : [];
    },
  };
}

/** For each observed surface whose every parse has an unobserved twin, one such pair of rows. */
function equalPairs(data: Dataset, rows: number[], factors: Float64Array): [number, number][] {
  // A sum with unrelated factors fingerprints a row.
  const profile = (row: number): number => {
    let key = 0;
    for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
      key += factors[data.column[cell]] * data.violations[cell];
    }
    return key;
  };
  const isObserved = (row: number): boolean => data.counts[data.rowSurface[row]] > 0;
  if (rows.every(isObserved)) return [];
  const losers = new Map(rows.filter((row) => !isObserved(row)).map((row) => [profile(row), row]));
  const pairs = new Map<number, [number, number] | undefined>();
  for (const row of rows.filter(isObserved)) {
    const [surface, twin] = [data.rowSurface[row], losers.get(profile(row))];
    if (twin === undefined) pairs.set(surface, undefined);
    else if (!pairs.has(surface)) pairs.set(surface, [row, twin]);
  }
  return [...pairs.values()].filter((pair) => pair !== undefined);
}

/** A parse of the commonest surface with a rival that bounds it, if every parse has one. */
function boundOnWinner(data: Dataset, rows: number[]): [number, number] | undefined {
  const count = (row: number): number => data.counts[data.rowSurface[row]];
  const best = rows.reduce((most, row) => (count(row) > count(most) ? row : most));
  const parses = rows.filter((row) => data.rowSurface[row] === data.rowSurface[best]);
  if (parses.length > 1 && rows.length > MOST_COMPARED) return undefined;
  const rivals = rows.filter((row) => count(row) < count(best));
  const boundOf = (winner: number): number | undefined =>
    rivals.find((rival) => {
      let [better, worse] = [false, false];
      forEachDifference(data, rival, winner, (_, difference) => {
        if (difference < 0) better = true;
        else worse = true;
      });
      return better && !worse;
    });
  return parses.every((row) => boundOf(row) !== undefined)
    ? [best, boundOf(best) as number]
    : undefined;
}
