export * from "./apriori.js";
export * from "./contract/contract.js";
export * from "./faithfulness.js";
export type { OnlineRule } from "./online/driver.js";
export * from "./online/learner.js";
export { onlineOptions } from "./online/options.js";
export * from "./update.js";
