import type { Dictionary } from "@harmonia/cmudict";
import { finish } from "@harmonia/core";
import { type MetricalGrammar, type ScannedLine, scanVerse, type Verse } from "@harmonia/metre";
import { trainFromScratch } from "./training.js";

/** A line as we scan it, and as a person did. */
export interface Pair {
  ours: ScannedLine;
  theirs: string;
}

/** Scans a poem with nothing but its words. Without a grammar, by the default one. */
export function scanBlind(verse: Verse, dictionary: Dictionary, grammar?: MetricalGrammar): Pair[] {
  const [{ lines }] = verse.poems;
  const bare = lines.map(({ text, number, stanza }) => ({ text, number, stanza }));
  const scan = finish(scanVerse({ ...verse, poems: [{ lines: bare }] }, { dictionary, grammar }));
  return scan.lines.map((ours, at) => ({ ours, theirs: lines[at].scansion ?? "" }));
}

/** Each poem is scanned with weights that were fitted to the poems of the other folds. */
export function crossValidate(
  verses: readonly Verse[],
  dictionary: Dictionary,
  folds: number,
): Pair[] {
  return Array.from({ length: folds }).flatMap((_, fold) => {
    const grammar = trainFromScratch(
      verses.filter((_, at) => at % folds !== fold),
      dictionary,
    );
    const held = verses.filter((_, at) => at % folds === fold);
    return held.flatMap((verse) => scanBlind(verse, dictionary, grammar));
  });
}

/** Syllables are compared from the left, and counted in whichever scansion is the longer. */
export function accuracyOf(pairs: readonly Pair[]): Record<string, number> {
  const sum = (count: (pair: Pair) => number | boolean): number =>
    pairs.reduce((total, pair) => total + Number(count(pair)), 0);
  const beatsOf = (scansion: string): number => scansion.replaceAll("w", "").length;
  const agreeing = sum(
    ({ ours, theirs }) => [...theirs].filter((mark, at) => mark === ours.scansion[at]).length,
  );
  return {
    lines: sum(({ ours, theirs }) => ours.scansion === theirs) / pairs.length,
    syllables: agreeing / sum(({ ours, theirs }) => Math.max(theirs.length, ours.scansion.length)),
    beats: sum(({ ours, theirs }) => ours.beats === beatsOf(theirs)) / pairs.length,
    meanProbability: sum(({ ours }) => ours.probability) / pairs.length,
  };
}

/** Where the person gave the bare metre: the share of lines with its foot and its beats. */
export function metreAccuracyOf(pairs: readonly Pair[]): number {
  const agree = ({ ours, theirs }: Pair): boolean =>
    theirs.startsWith(ours.regularFoot) && theirs.replaceAll("w", "").length === ours.beats;
  return pairs.filter(agree).length / pairs.length;
}
