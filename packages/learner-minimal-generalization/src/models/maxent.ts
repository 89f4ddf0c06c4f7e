import { type Dataset, datasetBuilder } from "@harmonia/core";
import { type Derivation, derivations, underived } from "../rules/apply.js";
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

export interface Candidate extends Omit<Derivation, "general" | "changes"> {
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
    const all = derivations(rules.families, stem, heldOut);
    const forms: Derivation[] = [];
    for (const derivation of all.values()) if (derivation.rule) forms.push(derivation);
    const derived = forms.length;
    for (const form of new Set(asked)) {
      if (!all.get(form)?.rule) forms.push(all.get(form) ?? underived(form));
    }
    if (withAnalogy) shares ??= analogy(alphabet, rules, sensitivity);
    const analogies = withAnalogy ? shares?.(stem, forms, heldOut) : undefined;
    const logs = phonotactics(
      forms.map(({ form }) => form),
      heldOut?.entries.map((entry) => rules.entries[entry].form),
    );
    const best = Math.max(...logs.slice(0, derived));
    return forms.map(({ form, rule, hits, scope, confidence, general }, at) => ({
      form,
      rule,
      hits,
      scope,
      confidence,
      analogy: analogies?.[at] ?? null,
      violations: [
        oddsAgainst(confidence),
        oddsAgainst(general),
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

export interface Listed {
  input: string;
  rows: { output: string; count: number; violations: readonly number[] }[];
}

export function toDataset(constraints: readonly string[], tableaux: Iterable<Listed>): Dataset {
  const builder = datasetBuilder(constraints);
  for (const { input, rows } of tableaux) {
    builder.tableau(input);
    for (const { output, count, violations } of rows) {
      builder.candidate({ surface: output });
      for (const column of constraints.keys()) builder.violation(column, violations[column] ?? 0);
      if (count > 0) builder.observe(output, count);
    }
  }
  return builder.finish();
}
