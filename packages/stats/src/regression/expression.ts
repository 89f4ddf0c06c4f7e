import { InputError } from "@harmonia/core";

/** An operator is a call named by its symbol, and brackets are a call named "(". */
export type Expression =
  | { kind: "number"; value: number }
  | { kind: "text"; value: string }
  | { kind: "logical"; value: boolean }
  | { kind: "column"; name: string }
  | { kind: "call"; name: string; args: Expression[] };

export type Call = Extract<Expression, { kind: "call" }>;

/** R's, loosest first. */
const PRECEDENCE = [
  ["~"],
  ["="],
  ["|", "||"],
  ["&"],
  ["==", "!=", "<", ">", "<=", ">="],
  ["+", "-"],
  ["*", "/"],
  ["%in%"],
  [":"],
  ["^"],
];
const NAME = /[\p{L}._][\p{L}\p{M}\p{N}._]*/u;
const TOKEN = new RegExp(
  `(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?|${NAME.source}|\`[^\`]*\`|"[^"]*"|'[^']*'|%in%|[=!<>]=|\\|\\||\\S`,
  "gu",
);
const MOST_TOKENS = 5000;

const precedenceOf = (token: string): number =>
  PRECEDENCE.findIndex((level) => level.includes(token));
const isName = (text: string): boolean => NAME.exec(text)?.[0] === text;

export function parseExpression(text: string): Expression {
  const tokens: string[] = text.normalize().match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) throw new InputError("The formula is too long.");
  let at = 0;

  function refuse(wanted: string): never {
    const found = at < tokens.length ? `"${tokens[at]}"` : "its end";
    const place = at > 0 ? ` after "${tokens[at - 1]}"` : "";
    throw new InputError(
      `The formula needs ${wanted}${place}, but has ${found}. Put \`backticks\` round a name with spaces or signs in it.`,
    );
  }

  function list(): Expression[] {
    const args = [binary(0)];
    while (tokens[at] === "," && ++at) args.push(binary(0));
    if (tokens[at] !== ")") refuse('")"');
    at++;
    return args;
  }

  function operand(): Expression {
    const token = tokens[at++] ?? "";
    if (token === "(") return { kind: "call", name: "(", args: list() };
    if (token === "+") return binary(precedenceOf("^"));
    if (token === "-") return { kind: "call", name: "-", args: [binary(precedenceOf("^"))] };
    if (token === "!") return { kind: "call", name: "!", args: [binary(precedenceOf("=="))] };
    if (token === "TRUE" || token === "FALSE") return { kind: "logical", value: token === "TRUE" };
    if (/^\.?\d/.test(token)) return { kind: "number", value: Number(token) };
    if (/^`.+`$/s.test(token)) return { kind: "column", name: token.slice(1, -1) };
    if (/^(["']).*\1$/s.test(token)) return { kind: "text", value: token.slice(1, -1) };
    if (!isName(token)) {
      at--;
      refuse("a column");
    }
    return tokens[at] === "(" && ++at
      ? { kind: "call", name: token, args: list() }
      : { kind: "column", name: token };
  }

  function binary(loosest: number): Expression {
    let left = operand();
    while (precedenceOf(tokens[at]) >= loosest) {
      const name = tokens[at++];
      left = { kind: "call", name, args: [left, binary(precedenceOf(name) + +(name !== "^"))] };
    }
    return left;
  }

  const expression = binary(0);
  return at < tokens.length ? refuse("+ or another operator") : expression;
}

/** As R would print it, which is how coefficients are named. */
export function show(expression: Expression): string {
  if (expression.kind === "number") return String(expression.value);
  if (expression.kind === "text") return `"${expression.value}"`;
  if (expression.kind === "logical") return expression.value ? "TRUE" : "FALSE";
  const { name } = expression;
  if (expression.kind === "column") return isName(name) ? name : `\`${name}\``;
  const args = expression.args.map(show);
  if (name === "!") return name + args[0];
  if (precedenceOf(name) < 0) return `${name === "(" ? "" : name}(${args.join(", ")})`;
  return args.length === 1 ? name + args[0] : args.join("^:/".includes(name) ? name : ` ${name} `);
}

export function isCall(expression: Expression, ...names: string[]): expression is Call {
  return expression.kind === "call" && names.includes(expression.name);
}

/** The names of the columns that an expression reads, leaving out any part that `skip` picks. */
export function columnsOf(
  expression: Expression,
  skip: (part: Expression, parent: Call) => boolean = (): boolean => false,
): string[] {
  if (expression.kind === "column") return [expression.name];
  if (expression.kind !== "call") return [];
  return expression.args
    .slice(expression.name === "=" ? 1 : 0)
    .flatMap((part) => (skip(part, expression) ? [] : columnsOf(part, skip)));
}

/** A call's arguments in the order of its parameters. As in R, named ones are matched first. */
export function argumentsOf(call: Call, parameters: string[]): (Expression | undefined)[] {
  const named = new Map<string, Expression>();
  const unnamed: Expression[] = [];
  for (const arg of call.args) {
    if (isCall(arg, "=")) named.set(show(arg.args[0]), arg.args[1]);
    else unnamed.push(arg);
  }
  const matched = parameters.map((name) => named.get(name) ?? unnamed.shift());
  if (!matched[0] || matched.filter(Boolean).length < call.args.length) {
    throw new InputError(
      `The formula cannot compute ${show(call)}. The arguments of ${call.name} are ${parameters.join(", ")}.`,
    );
  }
  return matched;
}
