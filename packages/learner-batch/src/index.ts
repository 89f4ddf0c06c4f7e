export {
  type BatchOptions,
  batchOptions,
  type ConstraintPrior,
  type FitSettings,
} from "@harmonia/maxent";
export { type Fit, fitMaxEnt } from "./fit.js";
export { batch, fitsMaxEnt, type MaxEntFitter } from "./learner.js";
