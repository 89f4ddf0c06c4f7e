import { InputError } from "@harmonia/core";
import { type Call, type Expression, isCall, parseExpression, show } from "./expression.js";

/** The variables that are multiplied together, by the names that `show` gives them. */
export type Term = string[];

/** The right side of a formula, or what stands before the bar in a random term. */
export interface Effects {
  intercept: boolean;
  /** Main effects first, then interactions by their order, as in R. */
  terms: Term[];
}

/** Effects that vary together over the combinations of some variables. */
export interface RandomEffects extends Effects {
  group: Term;
  /** True if it is one of the parts into which `||` splits a term. */
  split: boolean;
}

export interface Formula extends Effects {
  response: Expression;
  random: RandomEffects[];
  offsets: string[];
  variables: Map<string, Expression>;
}

const MOST_TERMS = 1000;

export const termName = (term: Term): string => term.join(":");

/** As lme4 would write it. */
export function randomName({ intercept, terms, group }: RandomEffects): string {
  return `(${[+intercept, ...terms.map(termName)].join(" + ")} | ${termName(group)})`;
}

export function parseFormula(text: string): Formula {
  const whole = parseExpression(text);
  if (!isCall(whole, "~")) {
    throw new InputError(
      `A formula is a response, "~" and predictors, such as: more ~ stress + (1 | word)`,
    );
  }
  const [response, right] = whole.args;
  if (isCall(right, "|", "||"))
    throw new InputError("A random term needs brackets, as in: more ~ stress + (1 | word)");
  const { bars, variables, ...fixed } = expandTerms(right);
  if (variables.has(show(response)))
    throw new InputError(`${show(response)} is the response, so it cannot also be a predictor.`);
  // As in R, an offset counts once, wherever and however often it is written.
  const offsets = [...variables].flatMap(([name, each]) => (isCall(each, "offset") ? [name] : []));
  const terms = fixed.terms.filter((term) => !term.some((name) => offsets.includes(name)));
  const random = bars.flatMap((bar): RandomEffects[] => {
    const sides = bar.args.map(expandTerms);
    const [{ intercept, terms: slopes }, { terms: groups }] = sides;
    if (
      sides.some((side) => side.bars.length > 0) ||
      !groups.length ||
      !(intercept || slopes.length)
    ) {
      throw new InputError(
        `(${show(bar)}) is not a random term. Give each its own brackets, as in (1 + x | speaker) + (1 | word).`,
      );
    }
    for (const [name, each] of sides.flatMap((side) => [...side.variables]))
      variables.set(name, each);
    const split = bar.name === "||";
    const parts = split
      ? [
          ...(intercept ? [{ intercept, terms: [] }] : []),
          ...slopes.map((slope) => ({ intercept: false, terms: [slope] })),
        ]
      : [{ intercept, terms: slopes }];
    return groups.flatMap((group) => parts.map((part) => ({ ...part, group, split })));
  });
  const distinct = new Map(random.map((each) => [randomName(each), each]));
  return { ...fixed, response, terms, random: [...distinct.values()], offsets, variables };
}

/** R's `terms`. The random terms are set aside as `bars`. */
function expandTerms(
  whole: Expression,
): Effects & { bars: Call[]; variables: Map<string, Expression> } {
  const variables = new Map<string, Expression>();
  const bars: Call[] = [];
  let intercept = true;

  function distinct(terms: Term[]): Term[] {
    const order = [...variables.keys()];
    const sorted = terms.map((term) => order.filter((name) => term.includes(name)));
    const found = [...new Map(sorted.map((term) => [termName(term), term])).values()];
    if (found.length > MOST_TERMS)
      throw new InputError(`The formula has more than ${MOST_TERMS} terms.`);
    return found;
  }

  const cross = (a: Term[], b: Term[]): Term[] =>
    distinct(a.flatMap((x) => b.map((y) => [...x, ...y])));

  function declare(expression: Expression): string {
    variables.set(show(expression), expression);
    return show(expression);
  }

  function expand(node: Expression, removing = false): Term[] {
    if (node.kind === "number" && (node.value === 0 || node.value === 1)) {
      intercept = (node.value === 1) !== removing;
      return [];
    }
    if (node.kind === "column") return [[declare(node)]];
    if (node.kind !== "call" || node.name === "~" || (node.name === "(" && node.args.length > 1)) {
      throw new InputError(
        `The formula cannot have ${show(node)} as a predictor. Arithmetic goes inside I( ).`,
      );
    }
    const [left, right] = node.args;
    const factors = (side: Expression): Term[] => {
      const terms = expand(side, removing);
      if (terms.length > 0) return terms;
      throw new InputError(`In ${show(node)}, ${show(side)} is not a predictor to combine.`);
    };
    switch (node.name) {
      case "(":
        return expand(left, removing);
      case "+":
        return distinct([...expand(left, removing), ...expand(right, removing)]);
      case "-": {
        const kept = right ? expand(left, removing) : [];
        const removed = distinct(expand(right ?? left, !removing)).map(termName);
        return distinct(kept).filter((term) => !removed.includes(termName(term)));
      }
      case ":":
        return cross(factors(left), factors(right));
      case "%in%":
        return cross(factors(left), [factors(right).flat()]);
      case "*":
      case "/": {
        const [a, b] = [factors(left), factors(right)];
        return distinct([
          ...a,
          ...(node.name === "*" ? [...b, ...cross(a, b)] : cross([a.flat()], b)),
        ]);
      }
      case "^": {
        const base = factors(left);
        if (right.kind !== "number" || right.value < 1 || base.length < 2) {
          throw new InputError(
            `In a formula, ^ makes interactions. For a power, write I(${show(node)}).`,
          );
        }
        let terms = base;
        for (let power = 2; power <= Math.min(right.value, base.length); power++)
          terms = cross(base, terms);
        return terms;
      }
      case "|":
      case "||":
        if (!removing) bars.push(node);
        return [];
      default:
        return [[declare(node)]];
    }
  }

  const terms = expand(whole).sort((a, b) => a.length - b.length);
  return { intercept, terms, bars, variables };
}
