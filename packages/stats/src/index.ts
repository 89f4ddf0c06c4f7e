export type { LikelihoodRatio } from "./inference.js";
export { analyse, analyseInChunks } from "./maxent/analyse.js";
export { type AnalysisSettings, analysisOptions } from "./maxent/options.js";
export type * from "./maxent/result.js";
export { boundaryP, chiSquareP, normalP } from "./p-values.js";
export type { Columns } from "./regression/frame.js";
export { type RegressionSettings, regress, regressionOptions } from "./regression/regress.js";
export type * from "./regression/result.js";
