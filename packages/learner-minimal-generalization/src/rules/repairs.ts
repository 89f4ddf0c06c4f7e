import type { Word } from "../words/alphabet.js";
import { applyChange, type Change, type Swap } from "./change.js";

/** A phonological rule: an illicit sequence, and what the language puts in its place. */
export interface Repair extends Swap {
  /** How many times it turned a wrong form into the attested one. */
  uses: number;
}

/** A change tried on a word that took another. */
export interface Trial {
  change: Change;
  stem: Word;
  at: number;
  attested: Word;
}

/** For each illicit sequence, the replacement that most often mends a trial. */
export function learnRepairs(illicit: readonly Word[], trials: Iterable<Trial>): Repair[] {
  if (illicit.length === 0) return [];
  const votes = illicit.map(() => new Map<Word, number>());
  for (const { change, stem, at, attested } of trials) {
    const form = applyChange(change, stem, at);
    illicit.forEach((sequence, which) => {
      const start = findAtChange(sequence, form, change, at);
      if (start < 0 || form === attested) return;
      const rest = form.slice(start + sequence.length);
      if (!attested.startsWith(form.slice(0, start)) || !attested.endsWith(rest)) return;
      const to = attested.slice(start, attested.length - rest.length);
      if (!to || Math.abs(attested.length - form.length) > 1) return;
      if (!illicit.some((other) => to.includes(other))) {
        votes[which].set(to, (votes[which].get(to) ?? 0) + 1);
      }
    });
  }
  return illicit.flatMap((from, which) =>
    [...votes[which]]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 1)
      .map(([to, uses]) => ({ from, to, uses })),
  );
}

/** The form that a change makes of a stem. A sequence that the stem already had is left alone. */
export function derive(change: Change, stem: Word, at: number, repairs: readonly Repair[]): Word {
  const form = applyChange(change, stem, at);
  for (const { from, to } of repairs) {
    const start = findAtChange(from, form, change, at);
    if (start >= 0) return form.slice(0, start) + to + form.slice(start + from.length);
  }
  return form;
}

/** Where the form has a sequence that the change, or an affix that goes with it, helped to make. */
function findAtChange(sequence: Word, form: Word, change: Change, at: number): number {
  for (let start = form.indexOf(sequence); start >= 0; start = form.indexOf(sequence, start + 1)) {
    const { prefix, to, suffix } = change;
    const changed = at - prefix.from.length + prefix.to.length;
    const end = start + sequence.length;
    if (start < changed + to.length && end > changed) return start;
    if (start < prefix.to.length || end > form.length - suffix.to.length) return start;
  }
  return -1;
}
