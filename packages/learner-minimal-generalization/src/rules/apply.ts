import type { Word } from "../words/alphabet.js";
import { placesFor } from "./change.js";
import { reliability } from "./confidence.js";
import type { Family, Rule } from "./family.js";
import { type HeldOut, isFoundWithout } from "./held-out.js";
import { impugnedTo } from "./impugn.js";
import type { Cell } from "./rule-index.js";
import { EDGE, type Tail } from "./tails.js";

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
  for (const family of families) {
    for (const at of placesFor(family.changes[0], stem)) {
      const fitting = cellsFitting(family, stem, at);
      const { hits, scope } = family.overall;
      for (let change = 0; change < family.changes.length; change++) {
        const form = family.derive(change, stem, at);
        const own = heldOut ? ownHits(family, heldOut, form) : 0;
        if (hits[change] <= own) continue;
        const best = found.get(form) ?? underived(form);
        found.set(form, best);
        best.changes.push({ family, change });
        const general = reliability(hits[change] - own, scope - (heldOut?.entries.length ?? 0));
        best.general = Math.max(best.general, general);
        // The most specific rules tend to be the best, and so cut the search short.
        for (let last = fitting.length - 1; last >= 0; last--) {
          const rules = fitting[last].rules[change];
          if (rules) improve(best, rules, fitting[last], own, heldOut);
        }
      }
    }
  }
  return found;
}

function ownHits({ setting }: Family, { entries }: HeldOut, form: Word): number {
  return entries.filter((entry) => setting.entries[entry].form === form).length;
}

/** Rules whose fixed segments a stem has, and how the stem goes on after them. */
interface Fitting {
  rules: Rule[][];
  left: Tail;
  right: Tail;
}

function cellsFitting(family: Family, stem: Word, at: number): Fitting[] {
  const { tails } = family.setting;
  const { prefix, from, suffix } = family.changes[0];
  const first = prefix.from.length;
  const last = stem.length - suffix.from.length - 1;
  const fitting: Fitting[] = [];
  let outer: Cell<Rule> | undefined = family.rules.root;
  for (let before = at - 1; outer; before--) {
    const left = before < first ? EDGE : tails.ofSegment(stem.charCodeAt(before), before === first);
    let cell: Cell<Rule> | undefined = outer;
    for (let after = at + from.length; cell; after++) {
      const right = after > last ? EDGE : tails.ofSegment(stem.charCodeAt(after), after === last);
      if (cell.rules.length > 0) fitting.push({ rules: cell.rules, left, right });
      cell = after > last ? undefined : cell.right?.get(stem.charCodeAt(after));
    }
    outer = before < first ? undefined : outer.left?.get(stem.charCodeAt(before));
  }
  return fitting;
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
  for (const rule of rules) {
    if (rule.ceiling < best.confidence && gone < 2) return;
    if (rule.impugned < best.confidence) continue;
    const { context } = rule;
    if (!tails.covers(context.leftTail, cell.left)) continue;
    if (!tails.covers(context.rightTail, cell.right)) continue;
    const hits = rule.hits - own;
    const scope = rule.scope - gone;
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
  return placesFor(family.changes[change], stem)
    .filter((at) => {
      const site = family.contextsAt(stem, at);
      const hasFixed = site.left.startsWith(context.left) && site.right.startsWith(context.right);
      return hasFixed && family.tailsFit(context, site);
    })
    .map((at) => family.derive(change, stem, at));
}
