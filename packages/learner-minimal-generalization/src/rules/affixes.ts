import type { Word } from "../words/alphabet.js";
import type { Entry } from "../words/lexicon.js";
import { type Located, locate, NOTHING, type Swap } from "./change.js";

/** A prefix or suffix must be seen this often before it is taken off other words. */
const FEWEST_USES = 3;
/** Two forms may share one segment by chance. */
const SHORTEST_ROOT = 2;

/** By what an affix replaces, and then by what it puts there: how often it was seen. */
type Uses = Map<Word, Map<Word, number>>;

/**
 * One A → B cannot generalize over German mach-en → ge-mach-t or Dutch lop-en → liep, for A takes
 * in the whole root. This finds the lexicon's affixes, and makes a function that writes such a pair
 * as a smaller change that goes with them.
 */
export function affixSplitter(entries: readonly Entry[]): (stem: Word, form: Word) => Located[] {
  const [prefixes, suffixes]: Uses[] = [new Map(), new Map()];
  for (const { stem, form } of entries) {
    const [inStem, inForm, length] = longestSharedRun(stem, form);
    if (length < SHORTEST_ROOT) continue;
    count(prefixes, stem.slice(0, inStem), form.slice(0, inForm));
    count(suffixes, stem.slice(inStem + length), form.slice(inForm + length));
  }

  return (stem, form) => {
    const whole = locate(stem, form);
    if (Math.min(whole.change.from.length, whole.change.to.length) === 0) return [];
    let [best, bestUses] = [whole, Infinity];
    const ends = matching(suffixes, stem, form, (word, length) => word.slice(word.length - length));
    for (const prefix of matching(prefixes, stem, form, (word, length) => word.slice(0, length))) {
      for (const suffix of ends) {
        const overlaps =
          prefix.from.length + suffix.from.length > stem.length ||
          prefix.to.length + suffix.to.length > form.length;
        if (overlaps) continue;
        const split = locate(stem, form, prefix, suffix);
        const uses = prefix.uses * suffix.uses;
        if (split.kept > best.kept || (split.kept === best.kept && uses > bestUses)) {
          [best, bestUses] = [split, uses];
        }
      }
    }
    return best === whole ? [] : [best, ...seenFromStart(best)];
  };

  function matching(
    affixes: Uses,
    stem: Word,
    form: Word,
    edge: (word: Word, length: number) => Word,
  ): (Swap & { uses: number })[] {
    const found = [{ ...NOTHING, uses: entries.length + 1 }];
    for (let taken = 0; taken < stem.length; taken++) {
      const from = edge(stem, taken);
      const options = affixes.get(from);
      for (let put = 0; options && put < form.length; put++) {
        const to = edge(form, put);
        const uses = options.get(to) ?? 0;
        if (uses >= FEWEST_USES) found.push({ from, to, uses });
      }
    }
    return found;
  }
}

/** Either end of the stem may decide whether it takes a circumfix, so each end gets rules. */
function seenFromStart({ change, kept }: Located): Located[] {
  const { prefix, from, to, suffix, place } = change;
  if (place !== "end" || prefix.from === prefix.to) return [];
  const rest = { from: from + suffix.from, to: to + suffix.to };
  const atStart = { from: prefix.from, to: prefix.to, prefix: NOTHING, suffix: rest };
  return [{ change: { ...atStart, place: "start" }, at: 0, kept }];
}

function count(affixes: Uses, from: Word, to: Word): void {
  if (from === to) return;
  const uses = affixes.get(from) ?? new Map<Word, number>();
  affixes.set(from, uses.set(to, (uses.get(to) ?? 0) + 1));
}

function longestSharedRun(stem: Word, form: Word): [number, number, number] {
  let [inStem, inForm, length] = [0, 0, 0];
  for (let start = 0; start + length < stem.length; start++) {
    while (start + length < stem.length) {
      const found = form.indexOf(stem.slice(start, start + length + 1));
      if (found < 0) break;
      [inStem, inForm, length] = [start, found, length + 1];
    }
  }
  return [inStem, inForm, length];
}
