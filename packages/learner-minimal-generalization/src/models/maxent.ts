import { type Derivation, derivations, underived, waysTo } from "../rules/apply.js";
import type { HeldOut } from "../rules/held-out.js";
import type { Rules } from "../rules/rules.js";
import type { Alphabet, Word } from "../words/alphabet.js";
import { type Analogy, analogy } from "./analogy.js";
import { sequenceModel } from "./sequences.js";

export const CONSTRAINTS = [
  "BestRule",
  "GeneralRule",
  "Analogy",
  "Phonotactics",
  "*Other",
] as const;

export type Weights = Record<(typeof CONSTRAINTS)[number], number>;

export interface Candidate extends Derivation {
  analogy: number | null;
  /** In the order of `CONSTRAINTS`. */
  violations: number[];
}

/** A stem's tableau: the forms that rules derive, and then any others that were asked about. */
export type Assess = (
  stem: Word,
  options: { asked?: readonly Word[]; heldOut?: HeldOut; withAnalogy?: boolean },
) => Candidate[];

/** The candidate that stands for every form that no rule derives. */
export const OTHER = [0, 0, 0, 0, 1];

/** Added to each side of the odds, so that a form with no support is unlikely but not impossible. */
const SMOOTHING = 0.01;

/** The log odds against a form, counted from 0 for a certain one. */
function oddsAgainst(p: number): number {
  return Math.max(0, Math.log(((1 - p + SMOOTHING) / (p + SMOOTHING)) * (1 / SMOOTHING + 1)));
}

export function assessor(alphabet: Alphabet, rules: Rules, sensitivity: number): Assess {
  let shares: Analogy | undefined;
  const phonotactics = sequenceModel(rules.entries.map(({ form }) => form));
  return (stem, { asked = [], heldOut, withAnalogy = true }) => {
    const derived = derivations(rules.families, stem, heldOut);
    const forms = [...new Set([...derived.map(({ form }) => form), ...asked])];
    const ways = waysTo(forms, rules.families, stem, heldOut);
    if (withAnalogy) shares ??= analogy(alphabet, rules, sensitivity);
    const analogies = withAnalogy ? shares?.(stem, ways, heldOut) : undefined;
    const logs = phonotactics(
      forms,
      heldOut?.entries.map((entry) => rules.entries[entry].form),
    );
    const best = Math.max(...logs.slice(0, derived.length));
    const all = [...derived, ...forms.slice(derived.length).map(underived)];
    return all.map(({ form, rule, hits, scope, confidence }, at) => ({
      form,
      rule,
      hits,
      scope,
      confidence,
      analogy: analogies?.[at] ?? null,
      violations: [
        oddsAgainst(confidence),
        oddsAgainst(Math.max(0, ...ways[at].map(({ general }) => general))),
        oddsAgainst(analogies?.[at] ?? 1),
        Math.max(0, best - logs[at]),
        0,
      ],
    }));
  };
}

/** Each form's log odds against all its rivals. One that no rule derives is no rival to the others. */
export function logOdds(candidates: readonly Candidate[], weights: Weights): number[] {
  const harmonyOf = (violations: readonly number[]): number =>
    CONSTRAINTS.reduce((sum, name, at) => sum - weights[name] * violations[at], 0);
  const harmonies = candidates.map(({ violations }) => harmonyOf(violations));
  const other = harmonyOf(OTHER);
  const odds = harmonies.map((harmony, at) =>
    candidates[at].rule ? Math.exp(harmony - other) : 0,
  );
  return harmonies.map(
    (harmony, own) =>
      harmony -
      other -
      Math.log(odds.reduce((sum, each, at) => (at === own ? sum : sum + each), 1)),
  );
}
