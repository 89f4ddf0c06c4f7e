import { blame, isInputError } from "../problems.js";
import type { Evaluation } from "./evaluator.js";

/** A bug in the code of a model that a user wrote. */
class ModelError extends Error {
  override name = "ModelError";
}

/** Goes by name, so that it holds across workers and across two installed copies of core. */
export function isModelError(error: unknown): error is Error {
  return error instanceof Error && error.name === "ModelError";
}

/** Starts a user's model so that what it throws, then or later, is blamed on it and not its caller. */
export function blamingModel(id: string, start: () => Evaluation): Evaluation {
  function guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (isInputError(error) || isModelError(error)) throw error;
      throw blame(ModelError, `The model ${id}`, error);
    }
  }
  return new Proxy(guarded(start), {
    get(evaluation, key): unknown {
      const member = Reflect.get(evaluation, key);
      if (typeof member !== "function") return member;
      return (...values: unknown[]): unknown => guarded(() => member.apply(evaluation, values));
    },
  });
}
