import { BOUNDARY, type Word } from "../words/alphabet.js";
import type { Swap } from "./change.js";

/** A phonological rule: an illicit sequence, and what the language puts in its place. */
export interface Repair extends Swap {
  /** How many times it turned a wrong form into the attested one. */
  uses: number;
}

/** What a change makes of a word, beside the word's own form. */
export interface Trial {
  made: Word;
  attested: Word;
}

/** For each illicit sequence, the replacement that most often mends a trial. */
export function learnRepairs(illicit: readonly Word[], trials: Iterable<Trial>): Repair[] {
  if (illicit.length === 0) return [];
  const votes = illicit.map(() => new Map<Word, number>());
  const anyIllicit = anyOf(illicit);
  for (const trial of trials) {
    if (trial.made === trial.attested || !anyIllicit.test(trial.made)) continue;
    if (Math.abs(trial.made.length - trial.attested.length) > 1) continue;
    const [made, attested] = [bounded(trial.made), bounded(trial.attested)];
    illicit.forEach((sequence, which) => {
      const start = made.indexOf(sequence);
      if (start < 0) return;
      const rest = made.slice(start + sequence.length);
      if (!attested.startsWith(made.slice(0, start)) || !attested.endsWith(rest)) return;
      const to = attested.slice(start, attested.length - rest.length);
      if (to && !illicit.some((other) => to.includes(other))) {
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

/** Makes a function that repairs a form's illicit sequences, wherever in it they are. */
export function repairer(repairs: readonly Repair[]): (form: Word) => Word {
  if (repairs.length === 0) return (form) => form;
  const illicit = anyOf(repairs.map(({ from }) => from));
  return (made) => {
    if (!illicit.test(made)) return made;
    let form = bounded(made);
    for (const { from, to } of repairs) if (form.includes(from)) form = form.split(from).join(to);
    return form.slice(1, -1);
  };
}

/** Matches a word that has one of the sequences. */
function anyOf(sequences: readonly Word[]): RegExp {
  const escaped = (letter: string, at: number): string => {
    if (letter === BOUNDARY) return at === 0 ? "^" : "$";
    return `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  };
  return new RegExp(sequences.map((sequence) => Array.from(sequence, escaped).join("")).join("|"));
}

function bounded(word: Word): Word {
  return BOUNDARY + word + BOUNDARY;
}
