// The machinery, for building other models on the same likelihood and optimiser.
export { type Arrow, createArrow, denseArrow, factorArrow, solveArrow } from "./algebra/arrow.js";
export { inner, invert } from "./algebra/dense.js";
export { convergenceDiagnostics, type Fit, fitMaxEnt, solveProblem } from "./fit.js";
export { batch } from "./learner.js";
export { buildDesign, type Choices, type Design } from "./likelihood/design.js";
export {
  DENSE_LIMIT,
  fitsDensely,
  type MaxEntObjective,
  maxEntObjective,
} from "./likelihood/objective.js";
export { minimise } from "./optimiser/minimise.js";
export { finish, type Minimum } from "./optimiser/newton.js";
export {
  fixing,
  isUnpenalised,
  noPenalty,
  type Penalty,
  penaltyAt,
} from "./optimiser/objective.js";
export * from "./options.js";
export { countTypes, grammarAt, type Problem, poseProblem } from "./problem.js";
export { type Search, search } from "./search.js";
