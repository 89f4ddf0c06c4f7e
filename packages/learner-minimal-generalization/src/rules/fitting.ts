import { cached } from "../cached.js";
import type { Word } from "../words/alphabet.js";
import type { Family, Rule } from "./family.js";
import type { Cell } from "./rule-index.js";
import { EDGE, type Tail, type Tails } from "./tails.js";

/** Rules whose fixed segments a stem has, and how the stem goes on after them. */
export interface Fitting {
  rules: Rule[][];
  left: Tail;
  right: Tail;
}

export function cellsFitting(family: Family, stem: Word, at: number): Fitting[] {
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

/** Rules are tried so many at a time, one a bit. */
export const BATCH = 32;

/** For a list of more than one batch: 2 × tail, plus 1 on the right → batch → the rules that fit it. */
const masksOf = new WeakMap<readonly Rule[], Map<number, Int32Array>>();

/**
 * Makes a function that tells which rules of the batch that begins at `first` have tails that fit.
 * A change inside the stem may have thousands in one list, of which few do.
 */
export function tailFilter(
  rules: readonly Rule[],
  { left, right }: Fitting,
  tails: Tails,
): (first: number) => number {
  function mask(first: number, isRight: boolean): number {
    let bits = 0;
    for (let at = first; at < Math.min(first + BATCH, rules.length); at++) {
      const { leftTail, rightTail } = rules[at].context;
      const fits = isRight ? tails.covers(rightTail, right) : tails.covers(leftTail, left);
      if (fits) bits |= 1 << (at - first);
    }
    return bits;
  }
  if (rules.length <= BATCH) return (first) => mask(first, false) & mask(first, true);
  const masks = cached(masksOf, rules, () => new Map<number, Int32Array>());
  const [onLeft, onRight] = [left, right].map((tail, side) =>
    cached(masks, 2 * tail + side, () =>
      new Int32Array(Math.ceil(rules.length / BATCH)).map((_, at) => mask(at * BATCH, side === 1)),
    ),
  );
  return (first) => onLeft[first / BATCH] & onRight[first / BATCH];
}
