import { InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { type Expression, isCall, show } from "./expression.js";
import { type Frame, numbersIn, variableIn } from "./frame.js";
import { nameRows } from "./table.js";
import { asFactor } from "./variables.js";

export interface Response {
  /** The outcome whose log odds are modelled, in words. */
  success: string;
  successes: number[];
  failures: number[];
}

/** Rows that are only to be predicted have no tokens. */
export function responseOf(expression: Expression, frame: Frame): Response {
  const { rows, observed } = frame;
  const { success, successes, failures } = outcomesOf(expression, {
    ...frame,
    rows: rows.slice(0, observed),
  });
  const none = new Array<number>(rows.length - observed).fill(0);
  return { success, successes: successes.concat(none), failures: failures.concat(none) };
}

function outcomesOf(expression: Expression, frame: Frame): Response {
  const name = show(expression);
  if (isCall(expression, "cbind")) {
    if (expression.args.length !== 2)
      throw new InputError(`${name} must have two columns: successes and failures.`);
    const [successes, failures] = expression.args.map((arg) => {
      const counts = numbersIn(arg, frame);
      const bad = frame.rows.filter((_, row) => counts[row] < 0);
      if (bad.length > 0)
        throw new InputError(`The count ${show(arg)} is below 0 in ${nameRows(bad)}.`);
      return counts;
    });
    if (![successes, failures].some((counts) => counts.some((count) => count > 0))) {
      throw new InputError(`There is nothing to fit, as every count in ${name} is 0.`);
    }
    if (successes.length > 4 && [successes, failures].every(endsInTotal)) {
      throw new InputError(
        `The last row's counts in ${name} are the totals of all the others. Delete that row.`,
      );
    }
    return { success: show(expression.args[0]), successes, failures };
  }
  const variable = variableIn(expression, frame);
  const binary = (success: string, successes: number[]): Response => ({
    success,
    successes,
    failures: successes.map((value) => 1 - value),
  });
  if (!variable.levels && variable.values.every((value) => value === 0 || value === 1))
    return binary(name, variable.values);
  const { levels, values: codes } = asFactor(variable);
  if (levels.length !== 2 || !variable.values.every(Number.isInteger)) {
    throw new InputError(
      `The response ${name} must be 0 or 1, or have two levels, but its values are ${listNames(levels, 5)}. For counts, write cbind(successes, failures); to set one level against the rest, ${name} == "${levels.at(-1)}".`,
    );
  }
  return binary(`${name} = ${levels[1]}`, codes);
}

/** Small counts, as in a row a token, can add up by chance. */
function endsInTotal(counts: readonly number[]): boolean {
  const last = counts[counts.length - 1];
  return last >= 10 && counts.reduce((sum, count) => sum + count) === 2 * last;
}
