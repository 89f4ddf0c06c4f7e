export { type Domination, parseRankings } from "./apriori.js";
export { type ContractCheck, learnerContract } from "./contract/contract.js";
export { type Faithfulness, findFaithfulness } from "./faithfulness.js";
export type { OnlineRule } from "./online/driver.js";
export {
  type OnlineLearnerDefinition,
  onlineLearner,
  type RuleContext,
  type WithOnlineOptions,
} from "./online/learner.js";
export { type OnlineOptionSpecs, onlineOptions } from "./online/options.js";
export { differenceUpdate, type Mistake, type Update } from "./update.js";
