export {
  type Dependence,
  findDependence,
  type Gram,
  gram,
  type Terms,
  tiedSets,
} from "./identification/dependence.js";
export {
  type Fitted,
  type Identification,
  identify,
  isAtZero,
  isHeld,
} from "./identification/identify.js";
export { buildDesign, type Choices, type Design } from "./likelihood/design.js";
export { evaluateLoss, forEachSpread, type Likelihood } from "./likelihood/likelihood.js";
export {
  arrowCurvature,
  DENSE_LIMIT,
  fitsDensely,
  type MaxEntObjective,
  maxEntObjective,
} from "./likelihood/objective.js";
export { distinctTableaux, poolTableaux } from "./likelihood/pool-tableaux.js";
export { selectRows } from "./likelihood/select.js";
export {
  type BatchOptions,
  batchOptions,
  type ConstraintPrior,
  type FitSettings,
} from "./options.js";
export { countTypes, type FitProblem, grammarAt, poseProblem } from "./problem.js";
export { type Search, search } from "./search.js";
export { convergenceDiagnostics, solveProblem, startingPoint } from "./solve.js";
