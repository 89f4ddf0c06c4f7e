import { BOUNDARY, type Word } from "../words/alphabet.js";
import { applyChange, type Change, type Swap } from "./change.js";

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
  for (const trial of trials) {
    if (trial.made === trial.attested) continue;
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

/** The form that a change makes of a stem, with its illicit sequences repaired wherever they are. */
export function derive(change: Change, stem: Word, at: number, repairs: readonly Repair[]): Word {
  const made = applyChange(change, stem, at);
  if (repairs.length === 0) return made;
  const before = bounded(made);
  let form = before;
  for (const { from, to } of repairs) if (form.includes(from)) form = form.split(from).join(to);
  return form === before ? made : form.slice(1, -1);
}

function bounded(word: Word): Word {
  return BOUNDARY + word + BOUNDARY;
}
