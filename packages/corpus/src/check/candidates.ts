import { type Dataset, type Diagnostic, forEachDifference, tableauTokens } from "@harmonia/core";
import { quote } from "../problems.js";

/** Past this many candidates, comparing each parse of a winner with every rival takes too long. */
const MOST_COMPARED = 2000;

/** Likely mistakes within tableaux. Each kind is told once, with its first few cases. */
export function checkCandidates(data: Dataset): Diagnostic[] {
  const found = { duplicate: [], equal: [], bounded: [], single: [], unobserved: [] } as Record<
    string,
    string[]
  >;
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    const word = quote(data.words[data.tableauWord[tableau]]);
    const start = data.tableauStart[tableau];
    const rows = Array.from(
      { length: data.tableauStart[tableau + 1] - start },
      (_, at) => start + at,
    );
    const name = (row: number): string => quote(data.parses[row]);
    const labels = new Set<string>();
    for (const row of rows) {
      const label = `${data.rowSurface[row]} ${data.rowUr[row]} ${data.parses[row]}`;
      if (labels.size === labels.add(label).size) found.duplicate.push(`${name(row)} of ${word}`);
    }
    if (rows.length === 1) found.single.push(word);
    if (tableauTokens(data, tableau) === 0) {
      found.unobserved.push(word);
      continue;
    }
    for (const [winner, loser] of equalPairs(data, rows)) {
      found.equal.push(`${name(winner)} and ${name(loser)} of ${word}`);
    }
    const bound = boundOnWinner(data, rows);
    if (bound) found.bounded.push(`${name(bound[0])} of ${word} by ${name(bound[1])}`);
  }
  const none = found.unobserved.length === data.tableauWord.length;
  const advice = "The tableaux can be used for prediction and typology, but not for learning.";
  return [
    ...tell(
      "duplicate-candidate",
      "A tableau lists a candidate twice, which doubles its odds",
      found.duplicate,
    ),
    ...tell(
      "equal-violations",
      "A winner and a loser have equal violations, so no grammar can tell them apart",
      found.equal,
    ),
    ...tell(
      "bounded-winner",
      "The commonest form is harmonically bounded, so no ranking or positive weights prefer it",
      found.bounded,
    ),
    ...tell(
      "single-candidate",
      "A tableau has one candidate, and so says nothing about the grammar",
      found.single,
    ),
    ...(none
      ? [
          {
            kind: "no-observations",
            constraints: [],
            message: `There are no observations. ${advice}`,
          },
        ]
      : tell(
          "no-observations",
          "A tableau has no observations, and is predicted but not trained on",
          found.unobserved,
        )),
  ];
}

function tell(kind: string, what: string, cases: string[]): Diagnostic[] {
  if (cases.length === 0) return [];
  const more = cases.length > 4 ? `; and ${cases.length - 4} more` : "";
  return [{ kind, constraints: [], message: `${what}: ${cases.slice(0, 4).join("; ")}${more}.` }];
}

/** For each observed surface whose every parse has an unobserved twin, one such pair of rows. */
function equalPairs(data: Dataset, rows: number[]): [number, number][] {
  const profile = (row: number): string => {
    let key = "";
    for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
      key += `${data.column[cell]}:${data.violations[cell]} `;
    }
    return key;
  };
  const isObserved = (row: number): boolean => data.counts[data.rowSurface[row]] > 0;
  const losers = new Map(rows.filter((row) => !isObserved(row)).map((row) => [profile(row), row]));
  const pairs = new Map<number, [number, number] | undefined>();
  for (const row of losers.size > 0 ? rows.filter(isObserved) : []) {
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
