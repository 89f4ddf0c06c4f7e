import { cached } from "../cached.js";
import type { Word } from "../words/alphabet.js";
import { placesFor } from "./change.js";
import { reliability } from "./confidence.js";
import type { Family, Rule } from "./family.js";
import { BATCH, cellsFitting, type Fitting, tailFilter } from "./fitting.js";
import { type HeldOut, isFoundWithout } from "./held-out.js";
import { impugnedTo } from "./impugn.js";
import { sidesAt } from "./sites.js";

/** A form of a stem, and the best rule that derives it. */
export interface Derivation {
  form: Word;
  /** Left out if no rule's context fits. */
  rule?: Rule;
  hits: number;
  scope: number;
  confidence: number;
}

export function underived(form: Word): Derivation {
  return { form, rule: undefined, hits: 0, scope: 0, confidence: 0 };
}

/** Every form that rules make of a stem, each with its best rule. */
export function derivations(
  families: readonly Family[],
  stem: Word,
  heldOut?: HeldOut,
): Derivation[] {
  const found = new Map<Word, Derivation>();
  for (const family of families) {
    for (const at of placesFor(family.changes[0], stem)) {
      const fitting = cellsFitting(family, stem, at);
      for (let change = 0; fitting.length > 0 && change < family.changes.length; change++) {
        if (!fitting.some(({ rules }) => rules[change])) continue;
        const form = family.derive(change, stem, at);
        const own = ownHits(family, form, heldOut);
        const best = cached(found, form, () => underived(form));
        // The most specific rules tend to be the best, and so cut the search short.
        for (let last = fitting.length - 1; last >= 0; last--) {
          const rules = fitting[last].rules[change];
          if (rules) improve(best, rules, fitting[last], own, heldOut);
        }
      }
    }
  }
  return [...found.values()].filter(({ rule }) => rule);
}

/** A change that makes some form of a stem, whether or not one of its rules fits. */
export interface Way {
  family: Family;
  change: number;
  /** Its reliability with no context at all. */
  general: number;
}

/** For each of some distinct forms, the changes of other words that make it of a stem. */
export function waysTo(
  forms: readonly Word[],
  families: readonly Family[],
  stem: Word,
  heldOut?: HeldOut,
): Way[][] {
  const ways = forms.map((): Way[] => []);
  for (const family of families) {
    for (let change = 0; change < family.changes.length; change++) {
      if (!forms.some((form) => family.mayDerive(change, form))) continue;
      for (const at of placesFor(family.changes[0], stem)) {
        const form = family.derive(change, stem, at);
        if (!forms.includes(form)) continue;
        const hits = family.overall.hits[change] - ownHits(family, form, heldOut);
        const general = reliability(hits, family.overall.scope - (heldOut?.entries.length ?? 0));
        if (hits > 0) ways[forms.indexOf(form)].push({ family, change, general });
      }
    }
  }
  return ways;
}

function ownHits({ setting }: Family, form: Word, heldOut?: HeldOut): number {
  return heldOut?.entries.filter((entry) => setting.entries[entry].form === form).length ?? 0;
}

/** Of rules that are equally good, the one with the wider scope is kept. */
function improve(
  best: Derivation,
  rules: Rule[],
  cell: Fitting,
  own: number,
  heldOut?: HeldOut,
): void {
  const { family } = rules[0];
  const { tails, lower } = family.setting;
  const gone = heldOut?.entries.length ?? 0;
  const fitting = tailFilter(rules, cell, tails);
  for (let first = 0; first < rules.length; first += BATCH) {
    // A ceiling allows for one pair being left out, and not for more.
    if (rules[first].ceiling < best.confidence && gone < 2) return;
    for (let bits = fitting(first); bits !== 0; bits &= bits - 1) {
      const rule = rules[first + 31 - Math.clz32(bits & -bits)];
      const hits = rule.hits - own;
      const scope = rule.scope - gone;
      if (rule.impugned < best.confidence || hits < 1 || scope < 2) continue;
      const limit = lower(hits, scope);
      if (limit < best.confidence) continue;
      const confidence = Math.min(limit, impugnedTo(rule));
      if (confidence < best.confidence || (confidence === best.confidence && scope <= best.scope))
        continue;
      if (heldOut && !isFoundWithout(family, rule.context, heldOut)) continue;
      best.rule = rule;
      best.hits = hits;
      best.scope = scope;
      best.confidence = confidence;
    }
  }
}

/** What one rule makes of a stem: nothing, if its context does not fit. */
export function formsBy({ family, change, context }: Rule, stem: Word): Word[] {
  return placesFor(family.changes[change], stem)
    .filter((at) => {
      const site = sidesAt(family.changes[0], stem, at);
      const hasFixed = site.left.startsWith(context.left) && site.right.startsWith(context.right);
      return hasFixed && family.tailsFit(context, site);
    })
    .map((at) => family.derive(change, stem, at));
}
