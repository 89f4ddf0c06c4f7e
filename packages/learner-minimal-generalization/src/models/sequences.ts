import { BOUNDARY, type Word } from "../words/alphabet.js";

const ORDER = 3;

/** What follows some run of segments. `earlier` leads to the runs that are longer by one. */
interface History {
  total: number;
  next: Map<number, number>;
  earlier: Map<number, History>;
}

const emptyHistory = (): History => ({ total: 0, next: new Map(), earlier: new Map() });

/**
 * The phonotactics of the inflected forms: a trigram model with Witten–Bell smoothing. Makes a
 * function that gives a form's log probability, with some of the known forms left out.
 */
export function sequenceModel(
  known: readonly Word[],
): (forms: readonly Word[], without?: readonly Word[]) => number[] {
  const root = emptyHistory();
  const padded = (word: Word): string => BOUNDARY.repeat(ORDER - 1) + word + BOUNDARY;

  function count(word: Word, step: 1 | -1): void {
    const text = padded(word);
    for (let at = ORDER - 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      for (let back = 1, history = root; ; back++) {
        const seen = (history.next.get(code) ?? 0) + step;
        if (seen > 0) history.next.set(code, seen);
        else history.next.delete(code);
        history.total += step;
        if (back === ORDER) break;
        const before = text.charCodeAt(at - back);
        if (!history.earlier.has(before)) history.earlier.set(before, emptyHistory());
        history = history.earlier.get(before) as History;
      }
    }
  }

  function logProbability(word: Word): number {
    const text = padded(word);
    let sum = 0;
    for (let at = ORDER - 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      let p = 1 / (root.next.size + 1);
      let history: History | undefined = root;
      for (let back = 1; history && history.total > 0; back++) {
        const { next, total }: History = history;
        p = ((next.get(code) ?? 0) + next.size * p) / (total + next.size);
        history = back < ORDER ? history.earlier.get(text.charCodeAt(at - back)) : undefined;
      }
      sum += Math.log(p);
    }
    return sum;
  }

  for (const word of known) count(word, 1);
  return (forms, without = []) => {
    for (const word of without) count(word, -1);
    const scores = forms.map(logProbability);
    for (const word of without) count(word, 1);
    return scores;
  };
}
