import { InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { argumentsOf, type Call, type Expression, isCall, show } from "./expression.js";
import { constantOf, type Scope } from "./scope.js";
import {
  asFactor,
  type Factor,
  type Variable,
  withLevels,
  withoutUnusedLevels,
} from "./variables.js";

type Builtin = (call: Call, scope: Scope) => Variable;

const elementwise =
  (compute: (x: number) => number, logical = false): Builtin =>
  (call, scope): Variable => ({
    values: numbersOf(onlyArgument(call), scope).map(compute),
    logical,
  });

const pairwise =
  (compute: (a: number, b: number) => number, logical = false): Builtin =>
  ({ args }, scope): Variable => {
    // A sign before a number is 0 − x.
    const [b, a] = args.map((arg) => numbersOf(arg, scope)).reverse();
    return { values: b.map((value, row) => compute(a ? a[row] : 0, value)), logical };
  };

const relation = (holds: (a: number, b: number) => boolean): Builtin =>
  pairwise((a, b) => (Number.isNaN(a) || Number.isNaN(b) ? Number.NaN : +holds(a, b)), true);

const summary =
  (compute: (values: number[]) => number): Builtin =>
  (call, scope): Variable => {
    const values = known(numbersOf(onlyArgument(call), scope), scope);
    return constant(constantOf(scope, show(call), compute(values)), scope);
  };

const unchanged: Builtin = (call, scope): Variable => evaluate(onlyArgument(call), scope);

const BUILTINS = new Map<string, Builtin>([
  ["(", unchanged],
  ["+", pairwise((a, b) => a + b)],
  ["-", pairwise((a, b) => a - b)],
  ["*", pairwise((a, b) => a * b)],
  ["/", pairwise((a, b) => a / b)],
  ["^", pairwise((a, b) => a ** b)],
  ["<", relation((a, b) => a < b)],
  [">", relation((a, b) => a > b)],
  ["<=", relation((a, b) => a <= b)],
  [">=", relation((a, b) => a >= b)],
  ["==", ({ args }, scope): Variable => equality(args[0], args[1], scope)],
  ["!=", ({ args }, scope): Variable => negation(equality(args[0], args[1], scope))],
  ["%in%", membership],
  // FALSE & NA is FALSE and TRUE | NA is TRUE, as in R.
  ["&", pairwise((a, b) => (a === 0 || b === 0 ? 0 : Math.abs(Math.sign(a * b))), true)],
  ["|", pairwise((a, b) => (a || b ? 1 : a + b), true)],
  ["!", (call, scope): Variable => negation({ values: numbersOf(call.args[0], scope) })],
  ["log", logarithm],
  ...(["log2", "log10", "log1p", "exp", "sqrt", "abs"] as const).map(
    (name) => [name, elementwise(Math[name])] as const,
  ),
  ["scale", standardise],
  ["mean", summary(mean)],
  ["sd", summary((values) => spread(values, mean(values)))],
  ["as.numeric", elementwise(Number)],
  ["factor", factor],
  ["as.factor", factor],
  ["relevel", relevel],
  ["offset", elementwise(Number)],
  ["I", unchanged],
]);

/** The value of an expression in every row, by R's rules. */
export function evaluate(expression: Expression, scope: Scope): Variable {
  switch (expression.kind) {
    case "column":
      return scope.columns.get(expression.name) as Variable;
    case "text":
      return { ...constant(0, scope), levels: [expression.value] };
    case "call": {
      const builtin = BUILTINS.get(expression.name);
      if (builtin) return builtin(expression, scope);
      const names = [...BUILTINS.keys()].filter((name) => /^[a-z]/i.test(name));
      throw new InputError(
        `The formula cannot compute ${show(expression)}. Its functions are ${names.join(", ")}.`,
      );
    }
    default:
      return { ...constant(+expression.value, scope), logical: expression.kind === "logical" };
  }
}

export function numbersOf(expression: Expression, scope: Scope): number[] {
  const { values, levels } = asLogical(evaluate(expression, scope));
  if (!levels) return values;
  throw new InputError(
    `The formula needs numbers in ${show(expression)}, which has levels, such as "${levels[0]}".`,
  );
}

/** R reads a column of T and F as TRUE and FALSE. They may be segments, so we wait for a sign. */
function asLogical(variable: Variable): Variable {
  const { levels, values } = variable;
  if (!levels?.every((level) => level === "T" || level === "F")) return variable;
  const truths = levels.map((level) => +(level === "T"));
  return { values: values.map((value) => truths[value] ?? Number.NaN), logical: true };
}

const onlyArgument = (call: Call): Expression => argumentsOf(call, ["x"])[0] as Expression;
const known = (values: number[], { given }: Scope): number[] =>
  values.filter((value, row) => row < given && !Number.isNaN(value));
const listed = (list: Expression): Expression[] => (isCall(list, "c") ? list.args : [list]);

function constant(value: number, { length }: Scope): Variable {
  return { values: new Array<number>(length).fill(value) };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function spread(values: number[], centre: number): number {
  const squares = values.reduce((sum, value) => sum + (value - centre) ** 2, 0);
  return Math.sqrt(squares / (values.length - 1));
}

function negation({ values }: Variable): Variable {
  return { values: values.map((value) => (Number.isNaN(value) ? value : +!value)), logical: true };
}

function logarithm(call: Call, scope: Scope): Variable {
  const [x, base] = argumentsOf(call, ["x", "base"]).map((arg) => arg && numbersOf(arg, scope));
  return {
    values: (x as number[]).map((value, row) => Math.log(value) / Math.log(base?.[row] ?? Math.E)),
  };
}

function standardise(call: Call, scope: Scope): Variable {
  const [x, center, scale] = argumentsOf(call, ["x", "center", "scale"]);
  const values = numbersOf(x as Expression, scope);
  /** TRUE asks for the usual value, FALSE for none, and a number is used as it is. */
  function setting(name: string, arg: Expression | undefined, own: number, none: number): number {
    const usual = constantOf(scope, `${name} of ${show(call)}`, own);
    if (!arg) return usual;
    const given = evaluate(arg, scope);
    return given.logical ? (given.values[0] ? usual : none) : numbersOf(arg, scope)[0];
  }
  const centre = setting("centre", center, mean(known(values, scope)), 0);
  const unit = setting("unit", scale, spread(known(values, scope), centre), 1);
  return { values: values.map((value) => (value - centre) / unit) };
}

function equality(left: Expression, right: Expression, scope: Scope): Variable {
  if (left.kind === "text" && right.kind !== "text") return equality(right, left, scope);
  let [a, b] = [evaluate(left, scope), evaluate(right, scope)];
  if (a.logical || b.logical) [a, b] = [asLogical(a), asLogical(b)];
  if (a.levels || b.levels) {
    const [ours, theirs] = [asFactor(a), asFactor(b)];
    if ("value" in right) requireLevels(left, ours, theirs.levels, scope);
    const levels = [...new Set([...ours.levels, ...theirs.levels])];
    [a, b] = [withLevels(ours, levels), withLevels(theirs, levels)];
  }
  return negation({ values: a.values.map((value, row) => value - b.values[row]) });
}

function membership({ args: [subject, list] }: Call, scope: Scope): Variable {
  const matches = listed(list).map((each) => equality(subject, each, scope).values);
  const values = matches[0].map((_, row) => +matches.some((match) => match[row] === 1));
  return { values, logical: true };
}

function factor(call: Call, scope: Scope): Factor {
  const [x, levels] = argumentsOf(call, ["x", "levels"]) as [Expression, Expression?];
  const found = withoutUnusedLevels(asFactor(evaluate(x, scope)));
  if (!levels) return found;
  const wanted = [...new Set(listed(levels).map((each) => labelOf(each, scope)))];
  const left = found.levels.filter((level) => !wanted.includes(level));
  if (left.length > 0) throw new InputError(`${show(call)} leaves out ${listNames(left)}.`);
  return withLevels(found, wanted);
}

/** As in R, a number is the position of a level, and text is its name. */
function relevel(call: Call, scope: Scope): Factor {
  const [x, ref] = argumentsOf(call, ["x", "ref"]) as [Expression, Expression?];
  if (!ref) throw new InputError(`${show(call)} needs a level, as in ref = "a".`);
  const found = asFactor(evaluate(x, scope));
  const first = ref.kind === "number" ? found.levels[ref.value - 1] : labelOf(ref, scope);
  if (first === undefined) {
    throw new InputError(
      `In ${show(call)}, a number is a position among the levels ${listNames(found.levels)}. To name a level, put it in quotes.`,
    );
  }
  requireLevels(x, found, [first], scope);
  return withLevels(found, [first, ...found.levels.filter((level) => level !== first)]);
}

function labelOf(expression: Expression, scope: Scope): string {
  const { levels, values } = asFactor(evaluate(expression, scope));
  return levels[values[0]];
}

function requireLevels(subject: Expression, factor: Factor, wanted: string[], scope: Scope): void {
  const levels = constantOf(scope, `values of ${show(subject)}`, factor.levels);
  const absent = wanted.find((level) => !levels.includes(level));
  if (absent === undefined) return;
  throw new InputError(
    `${show(subject)} is never "${absent}". Its values are ${listNames(levels)}.`,
  );
}
