export { type Derivation, derive, deriveInChunks } from "./derive.js";
export {
  findDerivations,
  findDerivationsInChunks,
  type Observation,
  type SerialRanking,
} from "./ranking.js";
export type { SerialOptions } from "./search.js";
export type { SerialGen, StepCandidate } from "./steps.js";
export { type SerialLanguage, serialTypology, serialTypologyInChunks } from "./typology.js";
