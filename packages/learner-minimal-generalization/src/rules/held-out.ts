import { cached } from "../cached.js";
import type { Word } from "../words/alphabet.js";
import type { Entry } from "../words/lexicon.js";
import type { Family } from "./family.js";
import type { Context } from "./generalize.js";
import type { Site } from "./sites.js";
import { NO_TAIL } from "./tails.js";

/** A known stem that is treated as new. All of its pairs are left out together. */
export interface HeldOut {
  stem: Word;
  entries: readonly number[];
}

/** Each distinct stem with its pairs, sorted. */
export function knownStems(entries: readonly Entry[]): HeldOut[] {
  const byStem = new Map<string, number[]>();
  for (const [at, { stem }] of entries.entries()) cached(byStem, stem, () => []).push(at);
  return [...byStem.keys()].sort().map((stem) => ({ stem, entries: byStem.get(stem) ?? [] }));
}

const witnessesOf = new WeakMap<Context, Site[] | undefined>();

/** Whether a context would have been found without a stem. */
export function isFoundWithout(family: Family, context: Context, { entries }: HeldOut): boolean {
  if (!entries.some((entry) => family.sources.has(entry))) return true;
  if (!witnessesOf.has(context)) witnessesOf.set(context, witnesses(family, context, []));
  const isNeeded = witnessesOf.get(context)?.some(({ entry }) => entries.includes(entry));
  return !isNeeded || witnesses(family, context, entries) !== undefined;
}

/** A few sources that are enough to generalize to a context, if those that remain are. */
function witnesses(
  family: Family,
  context: Context,
  without: readonly number[],
): Site[] | undefined {
  const { tails } = family.setting;
  const used: Site[] = [];
  let [left, right] = [NO_TAIL, NO_TAIL];
  for (const site of family.sourcesWith(context.left, context.right)) {
    if (without.includes(site.entry) || !family.tailsFit(context, site)) continue;
    const ownLeft = tails.after(site.left, context.left.length);
    const ownRight = tails.after(site.right, context.right.length);
    const widerLeft = left === NO_TAIL ? ownLeft : tails.join(left, ownLeft);
    const widerRight = right === NO_TAIL ? ownRight : tails.join(right, ownRight);
    if (widerLeft !== left || widerRight !== right) used.push(site);
    [left, right] = [widerLeft, widerRight];
    if (left === context.leftTail && right === context.rightTail) return used;
  }
  return undefined;
}
