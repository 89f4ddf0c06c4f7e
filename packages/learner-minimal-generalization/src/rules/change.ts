import { BOUNDARY, sharedStart, type Word } from "../words/alphabet.js";

export interface Swap {
  from: Word;
  to: Word;
}

export const NOTHING: Swap = { from: "", to: "" };

/** A → B. Where a form changes in several places, a prefix and a suffix go along with it. */
export interface Change extends Swap {
  place: "start" | "inside" | "end";
  prefix: Swap;
  suffix: Swap;
}

/** A change, and where in a stem its A begins. */
export interface Located {
  change: Change;
  at: number;
  /** How many of the stem's segments the form keeps. */
  kept: number;
}

/** Writes a pair as A → B, with the longest shared beginning and then the longest shared end. */
export function locate(stem: Word, form: Word, prefix = NOTHING, suffix = NOTHING): Located {
  const before = stem.slice(prefix.from.length, stem.length - suffix.from.length);
  const after = form.slice(prefix.to.length, form.length - suffix.to.length);
  const left = sharedStart(before, after);
  const most = Math.min(before.length, after.length) - left;
  let right = 0;
  while (right < most && before.at(-1 - right) === after.at(-1 - right)) right++;
  const change: Change = {
    from: before.slice(left, before.length - right),
    to: after.slice(left, after.length - right),
    place: right === 0 ? "end" : left === 0 ? "start" : "inside",
    prefix,
    suffix,
  };
  return { change, at: prefix.from.length + left, kept: left + right };
}

/** What a change needs of a stem. Changes that need the same compete for the same places. */
export function targetKey({ place, prefix, from, suffix }: Change): string {
  return [place, prefix.from, from, suffix.from].join(BOUNDARY);
}

export function changeKey(change: Change): string {
  return [targetKey(change), change.prefix.to, change.to, change.suffix.to].join(BOUNDARY);
}

const NOWHERE: readonly number[] = [];

/** Each place in a stem at which a change could apply. */
export function placesFor({ place, prefix, from, suffix }: Change, stem: Word): readonly number[] {
  const first = prefix.from.length;
  const last = stem.length - suffix.from.length - from.length;
  if (last < first) return NOWHERE;
  if (place === "end" ? !stem.startsWith(from, last) : !stem.includes(from)) return NOWHERE;
  if (!stem.startsWith(prefix.from) || !stem.endsWith(suffix.from)) return NOWHERE;
  const places: number[] = [];
  for (let at = place === "end" ? last : first; at <= (place === "start" ? first : last); at++) {
    if (stem.startsWith(from, at)) places.push(at);
  }
  return places;
}

/** The form that a change makes of a stem, before any repair. */
export function applyChange({ prefix, from, to, suffix }: Change, stem: Word, at: number): Word {
  const left = stem.slice(prefix.from.length, at);
  const right = stem.slice(at + from.length, stem.length - suffix.from.length);
  return prefix.to + left + to + right + suffix.to;
}
