import { fitMaxEnt } from "@harmonia/learner-batch";
import { changeKey, locate } from "../rules/change.js";
import { type HeldOut, knownStems } from "../rules/held-out.js";
import { BOUNDARY } from "../words/alphabet.js";
import type { Entry } from "../words/lexicon.js";
import { type Listed, toDataset } from "./listed.js";
import { type Assess, CONSTRAINTS, OTHER, type Weights } from "./maxent.js";

/** Five weights need no more stems than this. */
const SAMPLE = 400;

/** Where the lexicon says nothing, the best rule decides. */
const PRIOR: Weights = { BestRule: 1, GeneralRule: 0, Analogy: 0, Phonotactics: 0, "*Other": 7 };
/** That weight is on a larger scale than those of log odds, whose prior has σ = 1. */
const OTHER_SIGMA = 5;

/** A known stem's tableau, with the stem left out of all that it is judged by. Its last row is `OTHER`. */
export function heldOutTableau(
  entries: readonly Entry[],
  assess: Assess,
  heldOut: HeldOut,
): Listed["rows"] {
  const forms = heldOut.entries.map((entry) => entries[entry].form);
  const rows = assess(heldOut.stem, { heldOut }).map(({ form, violations }) => ({
    output: form,
    count: forms.filter((attested) => attested === form).length,
    violations,
  }));
  const missed = rows.reduce((left, { count }) => left - count, forms.length);
  return [...rows, { output: BOUNDARY, count: missed, violations: OTHER }];
}

/** The weights under which known words, each treated as new, are most likely to get their forms. */
export function* fitWeights(entries: readonly Entry[], assess: Assess): Generator<number, Weights> {
  const sample = sampleStems(entries);
  const tableaux: Listed[] = [];
  for (const { heldOut, weight } of sample) {
    const rows = heldOutTableau(entries, assess, heldOut);
    tableaux.push({
      input: String(tableaux.length),
      rows: rows.map((row, at) => ({ ...row, output: String(at), count: row.count * weight })),
    });
    yield tableaux.length / sample.length;
  }
  const priors = CONSTRAINTS.map((name) => ({
    constraint: name,
    mean: PRIOR[name],
    sigma: name === "*Other" ? OTHER_SIGMA : 1,
  }));
  const { grammar } = fitMaxEnt(toDataset(CONSTRAINTS, tableaux), { priors });
  return { ...PRIOR, ...grammar.weights };
}

/**
 * A systematic sample. Words with rare changes say most about the weights, so they are the likeliest
 * to be taken, and each is weighted by the inverse of its chance (Horvitz and Thompson 1952).
 */
function sampleStems(entries: readonly Entry[]): { heldOut: HeldOut; weight: number }[] {
  const keys = entries.map(({ stem, form }) => changeKey(locate(stem, form).change));
  const uses = new Map<string, number>();
  for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
  const stems = knownStems(entries);
  const rarity = stems.map((stem) =>
    Math.max(...stem.entries.map((at) => (uses.get(keys[at]) ?? 1) ** -0.5)),
  );
  const scale =
    stems.length > 2 * SAMPLE ? SAMPLE / rarity.reduce((sum, each) => sum + each) : Infinity;
  let passed = 0.5;
  return stems.flatMap((heldOut, at) => {
    const chance = Math.min(1, scale * rarity[at]);
    passed += chance;
    if (passed < 1) return [];
    passed--;
    return [{ heldOut, weight: 1 / chance }];
  });
}
