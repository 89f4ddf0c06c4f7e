export {
  type CategoricalAnalysis,
  findCategorical,
  findCategoricalInChunks,
} from "./categorical.js";
export type { Gang } from "./hg/gangs.js";
export { constraintDemotion, linearProgram } from "./learners.js";
export { rankingOptions, weightingOptions } from "./options.js";
export type { NamedCandidate, NamedPair } from "./pairs/evidence.js";
export { findRanking, type Ranking, type RankingArgument } from "./ranking.js";
export type { Conflict, Findings } from "./search/account.js";
export { findWeights, type HgWeights } from "./weighting.js";
