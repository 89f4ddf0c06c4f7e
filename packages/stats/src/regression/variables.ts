import { InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { type Call, type Expression, isCall, show } from "./expression.js";
import { type Frame, nameRows, type Values } from "./frame.js";

/** The first level is the one that the others are compared with. */
export interface Factor {
  levels: string[];
  codes: number[];
}

export type Variable = number[] | Factor;

const FUNCTIONS = new Map<string, (x: number) => number>([
  ...(["log", "log2", "log10", "log1p", "exp", "sqrt", "abs"] as const).map(
    (name) => [name, Math[name]] as const,
  ),
  ["-", (x): number => -x],
]);

const OPERATORS = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b): number => a + b],
  ["-", (a, b): number => a - b],
  ["*", (a, b): number => a * b],
  ["/", (a, b): number => a / b],
  ["^", (a, b): number => a ** b],
  ["<", (a, b): number => +(a < b)],
  [">", (a, b): number => +(a > b)],
  ["<=", (a, b): number => +(a <= b)],
  [">=", (a, b): number => +(a >= b)],
  ["log", (a, base): number => Math.log(a) / Math.log(base)],
]);

export function variableOf(expression: Expression, frame: Frame): Variable {
  if (isCall(expression, "relevel") && expression.args.length === 2)
    return relevel(expression, frame);
  if (isCall(expression, "factor", "as.factor") && expression.args.length === 1) {
    return factorOf(valuesOf(expression.args[0], frame));
  }
  const values = valuesOf(expression, frame);
  return typeof values[0] === "string" ? factorOf(values) : numbersOf(expression, frame, values);
}

/** Levels are in numerical or alphabetical order, as in R. */
export function factorOf(values: Values): Factor {
  const levels = [...new Set<number | string>(values)].sort((a, b) =>
    typeof a === "number" ? a - (b as number) : a.localeCompare(b as string, "en"),
  );
  const code = new Map(levels.map((level, at) => [level, at]));
  return { levels: levels.map(String), codes: values.map((value) => code.get(value) as number) };
}

export function numbersOf(
  expression: Expression,
  frame: Frame,
  values = valuesOf(expression, frame),
): number[] {
  if (typeof values[0] === "string") {
    throw new InputError(
      `The formula needs numbers in ${show(expression)}, which has text, such as "${values[0]}".`,
    );
  }
  const bad = frame.rows.filter((_, row) => !Number.isFinite(values[row]));
  if (bad.length > 0) {
    const hint = isCall(expression, "log", "log2", "log10")
      ? " Only numbers above 0 have a logarithm: for counts, try log1p( )."
      : "";
    throw new InputError(`${show(expression)} is not a finite number in ${nameRows(bad)}.${hint}`);
  }
  return values as number[];
}

export function valuesOf(expression: Expression, frame: Frame): Values {
  if (expression.kind === "column") return frame.columns.get(expression.name) as Values;
  if (expression.kind !== "call") return frame.rows.map(() => expression.value) as Values;
  const { name, args } = expression;
  if (args.length === 1 && ["(", "I", "factor", "as.factor"].includes(name))
    return valuesOf(args[0], frame);
  if (name === "==" || name === "!=") return compare(expression, frame);
  const [unary, binary] = [FUNCTIONS.get(name), OPERATORS.get(name)];
  if (args.length === 1 && unary) return numbersOf(args[0], frame).map(unary);
  if (args.length === 1 && name === "scale") return standardise(numbersOf(args[0], frame));
  if (args.length === 2 && binary) {
    const [a, b] = args.map((arg) => numbersOf(arg, frame));
    return a.map((value, row) => binary(value, b[row]));
  }
  const known = [...FUNCTIONS.keys(), "scale", "factor", "relevel", "offset", "I"].filter(
    (each) => each !== "-",
  );
  throw new InputError(
    `The formula cannot compute ${show(expression)}. Its functions are ${known.join(", ")}.`,
  );
}

function compare({ name, args }: Call, frame: Frame): number[] {
  const [a, b] = args.map((arg) => valuesOf(arg, frame).map(String));
  if (args[1].kind === "text" && !a.includes(args[1].value))
    throw noSuchLevel(args[0], args[1].value, [...new Set(a)]);
  return a.map((value, row) => +((value === b[row]) === (name === "==")));
}

function standardise(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance =
    values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return values.map((value) => (value - mean) / Math.sqrt(variance));
}

function relevel({ args: [subject, given] }: Call, frame: Frame): Factor {
  const { levels, codes } = factorOf(valuesOf(subject, frame));
  const wanted = String(valuesOf(isCall(given, "=") ? given.args[1] : given, frame)[0]);
  const first = levels.indexOf(wanted);
  if (first < 0) throw noSuchLevel(subject, wanted, levels);
  return {
    levels: [wanted, ...levels.toSpliced(first, 1)],
    codes: codes.map((code) => (code === first ? 0 : code + +(code < first))),
  };
}

function noSuchLevel(subject: Expression, level: string, levels: string[]): InputError {
  return new InputError(
    `${show(subject)} is never "${level}". Its values are ${listNames(levels)}.`,
  );
}
