/** With `negative` weights allowed, a weight of 0 is not at the edge of their range. */
export function setComparisonMethods(negative: boolean): string {
  const boundary = negative
    ? ""
    : ", one-sided where constraints were added, as weights cannot be negative (Self and Liang 1987)";
  return `Each set of constraints was fitted as a MaxEnt grammar. Nested sets were compared by likelihood-ratio tests${boundary}.`;
}

export const MODEL_COMPARISON_METHODS =
  "MaxEnt, classical Noisy HG and Stochastic OT were fitted by maximum likelihood. For the last two, with noise of standard deviation 2, the likelihood and its gradient were estimated by sampling.";

/** The `how` of the tables and methods of cross-validation. */
export function describeFolds(unit: string, folds: number): string {
  return `holding out ${unit} in ${folds} folds`;
}

export function heldOutMethods(how: string): string {
  return `Each was cross-validated, ${how}.`;
}

export function sigmaMethods(how: string): string {
  return `The width of the Gaussian prior was chosen by cross-validation, ${how}.`;
}
