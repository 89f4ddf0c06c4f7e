import {
  type Candidate,
  constraint,
  evaluate,
  type Tableau,
  tableau,
  weightedGrammar,
} from "@harmonia/core";

/** Where the stress falls, counted from 0. */
type Stress = number;
type Word = string[];

function everyStress(syllables: Word): Candidate<Stress>[] {
  return syllables.map((_, stress) => ({
    output: stress,
    surface: syllables.map((syllable, at) => (at === stress ? `ˈ${syllable}` : syllable)).join("."),
  }));
}

const isHeavy = (syllable: string): boolean => /[^aeiou]$/.test(syllable);

const constraints = [
  constraint<Word, Stress>("NonFinality", ({ input, output }) => output === input.length - 1),
  constraint<Word, Stress>("AlignRight", ({ input, output }) => input.length - 1 - output),
  constraint<Word, Stress>(
    "WeightToStress",
    ({ input, output }) =>
      input.filter((syllable, at) => isHeavy(syllable) && at !== output).length,
  ),
];

const grammar = weightedGrammar({ NonFinality: 5, AlignRight: 1.5, WeightToStress: 3 });

for (const name of ["pa.ta.ka", "pan.ta.ka"]) {
  const word: Tableau<Word, Stress> = tableau({
    name,
    input: name.split("."),
    candidates: everyStress,
  });
  for (const { surface, probability } of evaluate(word, constraints, grammar)) {
    console.log(surface, probability.toFixed(2));
  }
}
