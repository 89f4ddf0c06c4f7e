import { didYouMean } from "@harmonia/phonology";
import {
  MINUS,
  needClass,
  needItems,
  optionalClass,
  parseContext,
  parseItem,
  parseLetters,
} from "./parse-items.js";
import type { Scanner } from "./scanner.js";
import { type FeatureName, type Rule, type Scoped, SIMPLE_RULES, type Side } from "./tree.js";

const KINDS = ["max", "dep", "ident", "anchor", "align", ...SIMPLE_RULES];
const ENDS_PART = /^(?:\s*(?:&|$)|\s+(?:or|for|except)\b)/i;

/** `earlier` are the constraints that this one may be built from. */
export function parseRule(scanner: Scanner, earlier: readonly string[]): Rule {
  const start = scanner.start();
  const joined = (kind: "and" | "or", more: () => unknown, read: () => Rule): Rule => {
    const from = scanner.start();
    const parts = [read()];
    while (more()) parts.push(read());
    return parts.length === 1 ? parts[0] : { kind, parts, at: scanner.since(from) };
  };
  const conjunction = (): Rule =>
    joined(
      "and",
      () => scanner.take(/^&/),
      () => parsePart(scanner, earlier),
    );
  const rule = joined("or", () => scanner.word("or"), conjunction);
  const kind = scanner.word("for|except") as "for" | "except" | undefined;
  if (!kind) return rule;
  const words =
    parseWords(scanner) ??
    parseLetters(scanner) ??
    scanner.fail(`After "${kind}" come words in braces, or the name of a list of words.`);
  return { kind, rule, words, at: scanner.since(start) };
}

export function parseWords(scanner: Scanner): string[] | undefined {
  if (!scanner.take(/^\{/)) return undefined;
  const text = scanner.inside("}", () => scanner.take(/^[^}]*/)?.[0] ?? "");
  return text.split(",").flatMap((word) => word.trim().normalize() || []);
}

function parsePart(scanner: Scanner, earlier: readonly string[]): Rule {
  const start = scanner.start();
  const part = parseReference(scanner, earlier) ?? parseSimple(scanner, earlier);
  return { ...part, at: scanner.since(start) };
}

function parseReference(scanner: Scanner, earlier: readonly string[]): Rule | undefined {
  const rest = scanner.rest();
  for (const name of earlier.toSorted((a, b) => b.length - a.length)) {
    const typed = [name, name.normalize("NFD")].find((form) => rest.startsWith(form));
    if (typed === undefined || !ENDS_PART.test(rest.slice(typed.length))) continue;
    scanner.skip(typed.length);
    return { kind: "reference", name };
  }
  return undefined;
}

function parseSimple(scanner: Scanner, earlier: readonly string[]): Rule {
  if (scanner.take(/^[*∗]/))
    return { kind: "ban", items: needItems(scanner, "*"), ...parseScope(scanner) };
  const kind = scanner.word(KINDS.join("|"));
  if (kind === "max" || kind === "dep") {
    if (!scanner.word("in")) scanner.take(/^-(?=\S)/);
    const of = scanner.take(/^\(/)
      ? scanner.inside(")", () => needClass(scanner, "("))
      : optionalClass(scanner);
    return { kind, of, ...parseScope(scanner) };
  }
  if (kind === "ident") {
    const isBare = scanner.peek(/^(?:$|[/&]|(?:in|on|or|for|except)\b)/i);
    const features = isBare ? [] : scanner.list(() => parseFeatureName(scanner));
    const of = scanner.word("in") ? needClass(scanner, "in") : undefined;
    return { kind, features, of, ...parseScope(scanner) };
  }
  if (kind === "anchor") return { kind, side: parseSide(scanner) };
  if (kind === "align") {
    const item =
      parseItem(scanner) ?? scanner.fail('Say what to align, as in "align [+stress] left".');
    const side = parseSide(scanner);
    return { kind, item, side, by: scanner.word("by") ? needClass(scanner, "by") : undefined };
  }
  const simple = SIMPLE_RULES.find((name) => name === kind);
  if (simple) return { kind: simple };
  const word = scanner.peek(/^[^\s&]+/)?.[0] ?? "";
  const cure =
    didYouMean(word, [...KINDS, ...earlier]) ||
    (/^[[{#.]|^\p{Lu}+$/u.test(word) ? " Put * before a sequence that is banned." : "");
  return scanner.fail(
    `A constraint begins with *, with ${KINDS.join(", ")}, or with the name of an earlier one.${cure}`,
  );
}

function parseSide(scanner: Scanner): Side {
  return (
    (scanner.word("left|right") as Side | undefined) ??
    scanner.fail('Say which edge: "left" or "right".')
  );
}

function parseScope(scanner: Scanner): Scoped {
  const parseTier = (): Scoped["tier"] =>
    scanner.word("on") ? needClass(scanner, "on") : undefined;
  const [tier, context] = [parseTier(), parseContext(scanner)];
  return { context, tier: tier ?? parseTier() };
}

const NAME = new RegExp(
  `^([${MINUS}+])?\\s*([^\\s,;/&()[\\]{}]+(?:\\s+(?!(?:in|on|or|for|except|to|at)\\b)\\p{Ll}{2,})*)`,
  "u",
);

/** `voice`, `+nasal`, `[voice]` or `(voice)`. */
export function parseFeatureName(scanner: Scanner): FeatureName {
  const close = { "[": "]", "(": ")" }[scanner.take(/^[[(]/)?.[0] ?? ""];
  if (close) return scanner.inside(close, () => parseFeatureName(scanner));
  const start = scanner.start();
  const [, sign, name] =
    scanner.take(NAME) ?? scanner.fail('Name a feature here, such as "voice".');
  return {
    name: name.normalize(),
    sign: sign ? (sign === "+" ? "+" : "-") : undefined,
    at: scanner.since(start),
  };
}
