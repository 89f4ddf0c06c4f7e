// The manual's figures: npx tsx scripts/metre/evaluate.ts litlab.tsv for-better-for-verse.tsv
import { loadDictionary } from "@harmonia/cmudict";
import { accuracyOf, crossValidate, metreAccuracyOf, scanBlind } from "./accuracy.js";
import { readForBetterForVerse, readLitlab } from "./corpora.js";

const dictionary = await loadDictionary();
const litlab = readLitlab(process.argv[2]);
const held = crossValidate(litlab, dictionary, litlab.length);
console.log(`Literary Lab, ${held.length} lines, each poem left out in turn`, accuracyOf(held));
const sure = held.filter(({ ours }) => ours.probability >= 0.9);
console.log(`The ${sure.length} with a probability of 0.9 or more`, accuracyOf(sure));

const pairs = readForBetterForVerse(process.argv[3]).flatMap((verse) =>
  scanBlind(verse, dictionary),
);
const metre = metreAccuracyOf(pairs);
console.log(`For Better for Verse, ${pairs.length} lines`, { ...accuracyOf(pairs), metre });
