import type { Declaration } from "../data/declaration.js";
import type { Candidate } from "./tableau.js";

/** What a constraint sees: a candidate, its input, and the name of its word. */
export interface Mapping<I = string, O = string> extends Candidate<O> {
  input: I;
  word: string;
  ur: string;
  /** True if the UR was given. Otherwise it only repeats the surface. */
  hasUr?: boolean;
}

export interface Constraint<I = string, O = string> extends Declaration {
  name: string;
  /** A count, positive by convention. It may be fractional. */
  violations(mapping: Mapping<I, O>): number;
}

type Count<I, O> = (mapping: Mapping<I, O>) => number | boolean;

/**
 * A constraint from a function that counts violations; `true` counts as one.
 *
 * @example
 * constraint("Dep", ({ input, output }) => output.length > input.length);
 */
export function constraint<I = string, O = string>(
  name: string,
  count: Count<I, O>,
  declaration: Declaration = {},
): Constraint<I, O> {
  return {
    ...declaration,
    name,
    violations(mapping: Mapping<I, O>): number {
      const result = count(mapping);
      return typeof result === "boolean" ? Number(result) : result;
    },
  };
}

/**
 * A constraint that says that it is markedness, whatever its name suggests.
 *
 * @example
 * markedness("*Marked", ({ surface }) => surface.endsWith("d"));
 */
export function markedness<I = string, O = string>(
  name: string,
  count: Count<I, O>,
): Constraint<I, O> {
  return constraint(name, count, { kind: "markedness" });
}

/**
 * A constraint that says that it is faithfulness, whatever its name suggests.
 *
 * @example
 * faithfulness("Anchor", ({ input, output }) => input[0] !== output[0]);
 */
export function faithfulness<I = string, O = string>(
  name: string,
  count: Count<I, O>,
): Constraint<I, O> {
  return constraint(name, count, { kind: "faithfulness" });
}

/**
 * One violation for each place in the surface where a match begins, so /CC/ is twice in CCC.
 *
 * @example
 * pattern("NoCoda", /[^aeiou]$/);
 */
export function pattern(name: string, banned: RegExp | string): Constraint<unknown, unknown> {
  const source =
    typeof banned === "string" ? banned.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") : banned.source;
  const flags = typeof banned === "string" ? "u" : banned.flags.replace(/[gy]/g, "");
  const starts = new RegExp(
    `(?=${plainly(source.replace(/\\u(?:0261|\{0*261\})/g, "g"))})`,
    `${flags}g`,
  );
  return constraint(name, ({ surface }) => plainly(surface).match(starts)?.length ?? 0, {
    definition: { language: "pattern", source, flags },
  });
}

/**
 * A copy of a constraint that only the named words can violate (Pater 2010).
 *
 * @example
 * indexed(max, ["pab", "bas"], "Max-Loan");
 */
export function indexed<I, O>(
  base: Constraint<I, O>,
  words: Iterable<string>,
  name = `${base.name}-L`,
): Constraint<I, O> {
  const members = new Set(Array.from(words, (word) => word.normalize()));
  return constraint(name, (mapping) => members.has(mapping.word) && base.violations(mapping), {
    kind: base.kind,
    definition: { language: "indexed", base: base.name, words: [...members] },
  });
}

/**
 * Violated once by a candidate that violates every part (Smolensky 1995).
 *
 * @example
 * conjunction([noCoda, pattern("*Voice", /[bdg]/)]);
 */
export function conjunction<I, O>(
  parts: readonly Constraint<I, O>[],
  name = parts.map((part) => part.name).join(" & "),
): Constraint<I, O> {
  return constraint(name, (mapping) => parts.every((part) => part.violations(mapping) > 0), {
    definition: { language: "conjunction", parts: parts.map((part) => part.name) },
  });
}

/**
 * Violated by each candidate of the word that has another UR.
 *
 * @example
 * urConstraint("WHEEL", "rad");
 */
export function urConstraint(
  word: string,
  ur: string,
  name = `${word} → /${ur}/`,
): Constraint<unknown, unknown> {
  const [owner, demanded] = [word.normalize(), ur.normalize()];
  return constraint(name, (mapping) => mapping.word === owner && mapping.ur !== demanded);
}

/** Composed, and with the IPA's ɡ as the keyboard's g. */
function plainly(text: string): string {
  return text.normalize().replaceAll("ɡ", "g");
}
