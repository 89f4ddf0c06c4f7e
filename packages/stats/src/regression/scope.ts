import type { Variable } from "./variables.js";

/**
 * What a formula took from its table as a whole, such as the mean of `age` or the levels of `style`. With these
 * it means the same in another table.
 */
export type Constants = Map<string, number | string[]>;

/** Whole columns, with the rows that will be left out: R computes `scale(x)` before it drops any. */
export interface Scope {
  columns: ReadonlyMap<string, Variable>;
  length: number;
  /** How many rows the table has. Any after them are to be predicted, and affect no mean. */
  given: number;
  constants: Constants;
}

/** The constant of this name. If there is none yet, it is the value that this table gives. */
export function constantOf<Value extends number | string[]>(
  { constants }: Scope,
  name: string,
  value: Value,
): Value {
  if (!constants.has(name)) constants.set(name, value);
  return constants.get(name) as Value;
}
