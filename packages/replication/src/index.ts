export type { Learning } from "./analyses/learning.js";
export type { Regression } from "./analyses/regression.js";
export type { ToyComparison, ToyModel } from "./analyses/toy.js";
export type { Band, GroupSummary, WordOutcome } from "./analyses/words.js";
export type { Claim, Verdict } from "./claims/claim.js";
export { type Corpus, shippedCorpus, tableauxCorpus } from "./corpus.js";
export { paper } from "./paper.js";
export * from "./replicate.js";
export * from "./views/document.js";
