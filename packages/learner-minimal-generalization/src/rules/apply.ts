import type { Word } from "../words/alphabet.js";
import { placesFor } from "./change.js";
import { reliability } from "./confidence.js";
import type { Family, Rule } from "./family.js";
import { type HeldOut, isFoundWithout } from "./held-out.js";
import { impugnedTo } from "./impugn.js";
import { derive } from "./repairs.js";

/** A form that known changes make of a stem. */
export interface Derivation {
  form: Word;
  /** The best rule that derives it, unless no rule's context fits. */
  rule?: Rule;
  hits: number;
  scope: number;
  confidence: number;
  /** The reliability of its best change with no context at all. */
  general: number;
  changes: { family: Family; change: number }[];
}

export function underived(form: Word): Derivation {
  return { form, rule: undefined, hits: 0, scope: 0, confidence: 0, general: 0, changes: [] };
}

/** Every form that the changes can make of a stem, each with its best rule. */
export function derivations(
  families: readonly Family[],
  stem: Word,
  heldOut?: HeldOut,
): Map<Word, Derivation> {
  const found = new Map<Word, Derivation>();
  const gone = heldOut?.entries.length ?? 0;
  for (const family of families) {
    const { entries, repairs } = family.setting;
    for (const at of placesFor(family.changes[0], stem)) {
      const cells = cellsFitting(family, stem, at);
      family.changes.forEach((swap, change) => {
        const form = derive(swap, stem, at, repairs);
        let own = 0;
        for (const entry of heldOut?.entries ?? []) if (entries[entry].form === form) own++;
        const { hits, scope } = family.overall;
        if (hits[change] <= own) return;
        const best = found.get(form) ?? underived(form);
        found.set(form, best);
        best.changes.push({ family, change });
        best.general = Math.max(best.general, reliability(hits[change] - own, scope - gone));
        for (const cell of cells) improve(best, cell.rules[change], cell, own, heldOut);
      });
    }
  }
  return found;
}

/** Rules whose fixed segments a stem has, and how the stem goes on after them. */
interface Cell {
  rules: Rule[][];
  left: number;
  right: number;
}

/** The most specific first, as their rules tend to be the best and so cut the search short. */
function cellsFitting(family: Family, stem: Word, at: number): Cell[] {
  const { tails } = family.setting;
  const { left, right } = family.contextsAt(stem, at);
  const cells: Cell[] = [];
  for (let before = left.length; before >= 0; before--) {
    const byRight = family.rules.get(left.slice(0, before));
    for (let after = right.length; byRight && after >= 0; after--) {
      const rules = byRight.get(right.slice(0, after));
      if (rules)
        cells.push({ rules, left: tails.after(left, before), right: tails.after(right, after) });
    }
  }
  return cells;
}

/** Of rules that are equally good, the one with the wider scope is kept. */
function improve(
  best: Derivation,
  rules: Rule[],
  cell: Cell,
  own: number,
  heldOut?: HeldOut,
): void {
  if (rules.length === 0) return;
  const { family } = rules[0];
  const { tails, lower } = family.setting;
  const gone = heldOut?.entries.length ?? 0;
  for (const rule of rules) {
    if (rule.ceiling < best.confidence && gone < 2) return;
    if (rule.impugned < best.confidence) continue;
    const { context } = rule;
    if (!tails.covers(context.leftTail, cell.left)) continue;
    if (!tails.covers(context.rightTail, cell.right)) continue;
    const [hits, scope] = [rule.hits - own, rule.scope - gone];
    if (hits < 1 || scope < 2) continue;
    const limit = lower(hits, scope);
    if (limit < best.confidence) continue;
    const confidence = Math.min(limit, impugnedTo(rule));
    if (confidence < best.confidence || (confidence === best.confidence && scope <= best.scope))
      continue;
    if (heldOut && !isFoundWithout(family, context, heldOut)) continue;
    best.rule = rule;
    best.hits = hits;
    best.scope = scope;
    best.confidence = confidence;
  }
}

/** What one rule makes of a stem: nothing, if its context does not fit. */
export function formsBy({ family, change, context }: Rule, stem: Word): Word[] {
  const swap = family.changes[change];
  return placesFor(swap, stem)
    .filter((at) => {
      const site = family.contextsAt(stem, at);
      const hasFixed = site.left.startsWith(context.left) && site.right.startsWith(context.right);
      return hasFixed && family.tailsFit(context, site);
    })
    .map((at) => derive(swap, stem, at, family.setting.repairs));
}
