import { counted } from "@harmonia/core/authoring";
import type { InflectionGrammar } from "@harmonia/learner-minimal-generalization";

const SCORES = {
  maxent:
    "A form's score is its log odds in a MaxEnt model of its best rule, its change's general reliability, analogy and trigram phonotactics, whose weights were fitted to known words, each left out in turn.",
  rules: "A form's score is the confidence of its best rule.",
  analogy:
    "A form's score is its share of the stem's similarity to known stems, in the Generalized Context Model (Nosofsky 1990).",
};

export function inflectionMethods(
  { lexicon, options, rules }: InflectionGrammar,
  isEnglish: boolean,
): string {
  const source = isEnglish ? ": English verbs from WordNet and the CMU Pronouncing Dictionary" : "";
  return [
    `Rules were learned by minimal generalization (Albright and Hayes 2003) from ${counted(lexicon.entries.length, "pair")}${source}.`,
    `Confidence is the lower limit of reliability at ${options.lowerLimit}${options.impugn ? `, impugned at ${options.upperLimit}` : ""}.`,
    rules.repairs.length > 0 && "Illicit sequences were repaired by learned phonological rules.",
    options.share && "Changes with the same target shared their contexts.",
    SCORES[options.score],
  ]
    .filter(Boolean)
    .join(" ");
}
