export {
  type Arrow,
  type ArrowShape,
  createArrow,
  denseArrow,
  factorArrow,
  multiplyArrow,
  solveArrow,
} from "./algebra/arrow.js";
export { backward, cholesky, forward, invert, invertFactor } from "./algebra/dense.js";
export { gather, scatter } from "./algebra/sparse.js";
export { sparseCholesky } from "./algebra/sparse-cholesky.js";
export { findSupernodes, placeOf } from "./algebra/supernodes.js";
export { addMultiple, dot, inner } from "./algebra/vectors.js";
export { boundaryP, chiSquareP, normalP } from "./distributions/p-values.js";
export { criticalT, criticalZ, studentQuantile } from "./distributions/quantiles.js";
export { conjugateGradients } from "./optimiser/conjugate.js";
export { minimise, withRidge } from "./optimiser/minimise.js";
export { type Minimum, newton } from "./optimiser/newton.js";
export {
  type Curvature,
  fixing,
  isUnpenalised,
  noPenalty,
  type Objective,
  type Penalty,
  penaltyAt,
} from "./optimiser/objective.js";
