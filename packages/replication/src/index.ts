export type { Control, Learning } from "./analyses/learning.js";
export type { Regression } from "./analyses/regression.js";
export type { LearningRun, Trained } from "./analyses/runs.js";
export type { ToyComparison, ToyModel } from "./analyses/toy.js";
export type { Band, GroupSummary, WordOutcome } from "./analyses/words.js";
export type { ChanceTest } from "./chance/compare.js";
export type { Claim, Verdict } from "./claims/claim.js";
export { type Corpus, shippedCorpus, tableauxCorpus } from "./corpus.js";
export {
  type PreparedReplication,
  prepareReplication,
  type Replication,
  type ReplicationPlan,
  replicate,
  replicateInChunks,
  replicationOptions,
} from "./replicate.js";
export {
  replicationBlocks,
  replicationMethods,
  replicationSummary,
  replicationTitle,
} from "./views/document.js";
export { sourcesTable } from "./views/sources.js";
