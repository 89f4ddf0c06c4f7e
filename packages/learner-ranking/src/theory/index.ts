// Winner-loser pairs, and the tests of whether a theory can satisfy them, for packages such as typology.
export { harmonicGrammar } from "../hg/linear-program.js";
export { coveringEdges } from "../ot/arguments.js";
export { optimalityTheory } from "../ot/demotion.js";
export { candidateNamer } from "../pairs/evidence.js";
export {
  aprioriPairs,
  isInformative,
  type Pair,
  pairKey,
  pairOf,
  pairSharer,
} from "../pairs/pair.js";
export { mergeRepeats, violationKey } from "../pairs/repeats.js";
export { irreducible } from "../search/conflict.js";
export { Region } from "../search/region.js";
