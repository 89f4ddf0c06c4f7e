import { isModelError } from "../evaluators/faults.js";
import { blame, isInputError } from "../problems.js";

/** A bug in a learner's code, as against a fault in its input. */
export class LearnerError extends Error {
  override name = "LearnerError";
}

/** Goes by name, so that it holds across workers and across two installed copies of core. */
export function isLearnerError(error: unknown): error is LearnerError {
  return error instanceof Error && error.name === "LearnerError";
}

/** What to throw when a learner has thrown. Its refusal of the input stays an input error. */
export function blameLearner(id: string, error: unknown): Error {
  if (isInputError(error) || isLearnerError(error) || isModelError(error)) return error;
  return blame(LearnerError, `The learner ${id}`, error);
}
