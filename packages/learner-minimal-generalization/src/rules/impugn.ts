import { finish } from "@harmonia/core";
import { cached } from "../cached.js";
import type { Word } from "../words/alphabet.js";
import type { Family, Rule } from "./family.js";
import { type Narrower, narrower } from "./sites.js";
import { EDGE, type Tail, type Tails } from "./tails.js";

const listsOf = new WeakMap<Family, Narrower<Rule>[]>();

/** A rule's confidence: its lower limit, or less if narrower rules do most of its work. */
export function confidenceOf(rule: Rule): number {
  return Math.min(rule.family.setting.lower(rule.hits, rule.scope), impugnedTo(rule));
}

/** The lowest upper limit on what is left of a rule when one narrower rule is taken from it. */
export function impugnedTo(rule: Rule): number {
  const { family, context, hits, scope } = rule;
  const { upper, tails } = family.setting;
  if (!upper || hits === scope) return 1;
  if (!Number.isNaN(rule.impugned)) return rule.impugned;
  let least = rule.ceiling;
  const others = rulesWithin(rule);
  for (let at = firstWithAtMost(others, hits); at < others.length; at++) {
    const other = others[at];
    const isTooWide = scope - other.scope < Math.max(2, hits - other.hits);
    const remainder = isTooWide ? Infinity : upper(hits - other.hits, scope - other.scope);
    if (remainder >= least) {
      // If a rule with no exceptions would leave too much, so will all those with fewer hits.
      if (!isTooWide && upper(hits - other.hits, scope - other.hits) >= least) break;
      // The rest with as many hits have more exceptions, and leave a better remainder still.
      at = firstWithAtMost(others, other.hits - 1) - 1;
      continue;
    }
    const { left, leftTail, right, rightTail } = other.context;
    if (
      covers(tails, context.left.length, context.leftTail, left, leftTail) &&
      covers(tails, context.right.length, context.rightTail, right, rightTail)
    ) {
      least = remainder;
    }
  }
  rule.impugned = least;
  return least;
}

function firstWithAtMost(rules: readonly Rule[], hits: number): number {
  let [low, high] = [0, rules.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rules[middle].hits > hits) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether a tail, after so many fixed segments, fits all that a context beginning with them does. */
function covers(tails: Tails, fixed: number, tail: Tail, segments: Word, own: Tail): boolean {
  if (segments.length === fixed) return tails.covers(tail, own);
  const isLast = segments.length === fixed + 1 && own === EDGE;
  return tails.covers(tail, tails.ofSegment(segments.charCodeAt(fixed), isLast));
}

/** The rules of a rule's change that have at least its fixed segments, by most hits and then least scope. */
function rulesWithin({ family, change, context }: Rule): readonly Rule[] {
  const lists = cached(listsOf, family, () => []);
  lists[change] ??= narrower(
    [...family.rules.all, ...mendedContexts(family)]
      .filter((rule) => rule.change === change)
      .sort((a, b) => b.hits - a.hits || a.scope - b.scope),
    (rule) => rule.context,
  );
  return lists[change](context.left, context.right);
}

const mendedOf = new WeakMap<Family, Rule[]>();

/**
 * With phonology, an affix has hits among words that it was not learned from: ∅ → t gives "rubbed".
 * The classes that take those words in must impugn too, or "burnt" would license [t] after any nasal.
 */
function mendedContexts(family: Family): Rule[] {
  return cached(mendedOf, family, () => {
    if (family.changes[0].place === "inside") return [];
    if ([...family.overall.marked.values()].every(({ isSource }) => isSource)) return [];
    const widened = family
      .sitesWith("", "")
      .map((site) => ({ ...site, isSource: site.hits.length > 0 }));
    return finish(family.rulesFrom(widened, 0));
  });
}
