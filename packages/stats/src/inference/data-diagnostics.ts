import { type Dataset, type Diagnostic, forEachDifference } from "@harmonia/core";
import { listNames, mention, owners, tableauTokens } from "@harmonia/core/authoring";
import { DENSE_LIMIT } from "@harmonia/maxent";
import { isUnpenalised, type Penalty } from "@harmonia/numerics";
import type { Solution } from "./solve.js";

/** Names some surfaces as "input → output". */
export function nameForms(data: Dataset, surfaces: readonly number[]): string[] {
  const tableauOf = surfaces.length > 0 ? owners(data.surfaceStart) : [];
  return surfaces.map(
    (surface) => `${data.words[data.tableauWord[tableauOf[surface]]]} → ${data.surfaces[surface]}`,
  );
}

/** True if the frequencies are fractions, and no tableau has more than 1 or they add up to 100. */
export function looksLikeProportions(data: Dataset): boolean {
  const isWhole = (count: number): boolean =>
    Math.abs(count - Math.round(count)) <= 1e-3 * Math.min(1, count);
  if (data.counts.every(isWhole)) return false;
  const totals = [...data.tableauWord.keys()]
    .map((tableau) => tableauTokens(data, tableau))
    .filter((total) => total > 0);
  const isHundred = (total: number): boolean => Math.abs(total - 100) < 2;
  if (totals.every((total) => total < 1.02) || totals.every(isHundred)) return true;
  return !totals.every(isWhole) && isHundred(totals.reduce((sum, total) => sum + total));
}

export function proportionDiagnostics(data: Dataset): Diagnostic[] {
  const message =
    "The frequencies look like proportions, not counts. Standard errors, intervals and tests depend on how many tokens there were, so here they mean nothing, and a prior weighs more than it should. Give the counts if you have them.";
  return looksLikeProportions(data) ? [{ kind: "proportions", constraints: [], message }] : [];
}

/** A word's most frequent form cannot be favoured if a rarer one is nowhere worse. */
export function boundedFormDiagnostics({ data, design, penalty, effects }: Solution): Diagnostic[] {
  if (design.columns > design.shared || effects.length > 0) return [];
  const pairs = boundedPairs(data, penalty);
  const totals = pairs.length > 0 ? wordTotals(data) : data.counts;
  const found = pairs.filter(([form, rival]) => totals[form] > totals[rival]);
  if (found.length === 0) return [];
  const named = nameForms(
    data,
    found.map(([form]) => form),
  );
  const forms = hasRepeatedWords(data) ? [...new Set(named)] : named;
  const [subject, which] = forms.length > 1 ? ["Each", "for the first, "] : ["It", ""];
  const message = `No weights can favour ${listNames(forms, 3)}. ${subject} is its input's most frequent form, but no constraint prefers it to a rarer rival (${which}"${data.surfaces[found[0][1]]}"). If that is more than chance, a constraint is missing.`;
  return [{ kind: "cannot-favour", constraints: [], message }];
}

function hasRepeatedWords({ words, tableauWord }: Dataset): boolean {
  return words.length !== tableauWord.length;
}

/** Surface → its count over all of its word's tableaux, since a file may have one for each token. */
function wordTotals(data: Dataset): Float64Array {
  if (!hasRepeatedWords(data)) return data.counts;
  const keys = nameForms(data, [...data.counts.keys()]);
  const totals = new Map<string, number>();
  for (const [surface, key] of keys.entries())
    totals.set(key, (totals.get(key) ?? 0) + data.counts[surface]);
  return data.counts.map((_, surface) => totals.get(keys[surface]) as number);
}

/** Surfaces: a tableau's most frequent form, and a rarer one with a row that harmonically bounds it. */
function boundedPairs(data: Dataset, { lower, upper }: Penalty): [number, number][] {
  const { tableauStart, rowSurface, counts } = data;
  const pairs: [number, number][] = [];
  let canLose = false;
  function compare(column: number, excess: number): void {
    canLose ||= excess > 0 ? upper[column] > 0 : lower[column] < 0;
  }
  for (let tableau = 0; tableau + 1 < tableauStart.length; tableau++) {
    const top = commonestRow(data, tableau);
    for (let row = tableauStart[tableau]; top >= 0 && row < tableauStart[tableau + 1]; row++) {
      if (counts[rowSurface[row]] >= counts[rowSurface[top]]) continue;
      canLose = false;
      forEachDifference(data, row, top, compare);
      if (canLose) continue;
      pairs.push([rowSurface[top], rowSurface[row]]);
      break;
    }
  }
  return pairs;
}

/** The row of a tableau's most frequent form, or −1 if that form has several. */
function commonestRow({ tableauStart, rowSurface, counts }: Dataset, tableau: number): number {
  let top = tableauStart[tableau];
  let alone = true;
  for (let row = top + 1; row < tableauStart[tableau + 1]; row++) {
    if (rowSurface[row] === rowSurface[top]) alone = false;
    else if (counts[rowSurface[row]] > counts[rowSurface[top]]) {
      top = row;
      alone = true;
    }
  }
  return alone ? top : -1;
}

export function hasFreeLexicon({ design, penalty }: Solution): boolean {
  return design.columns > design.shared && isUnpenalised(penalty, design.shared);
}

export function freeLexiconDiagnostic(constraints: string[]): Diagnostic {
  const message = `Without a prior, UR constraints can do all that the other constraints do, and rise without bound for any word that never varies. The data cannot say how the work is shared, so the smallest weights that fit are shown. Give ${mention("sigma")}, or estimate one with ${mention("mixed")}.`;
  return { kind: "confounded", constraints, message };
}

export function searchDiagnostics({
  estimate: { global, starts, startsAtBest },
}: Solution): Diagnostic[] {
  const tried =
    starts > 1
      ? `This is the best from ${starts} starting points, of which ${startsAtBest} reached it`
      : "This is the one nearest to the starting point";
  const message = `With hidden structure the likelihood can have several peaks. ${tried}, and a higher one may exist.`;
  return global || (startsAtBest === starts && starts > 1)
    ? []
    : [{ kind: "local-optimum", constraints: [], message }];
}

export const tooLarge: Diagnostic = {
  kind: "too-large",
  constraints: [],
  message: `With more than ${DENSE_LIMIT} constraints (one word's UR constraints included), there are no standard errors, and no search for unbounded or confounded weights.`,
};
