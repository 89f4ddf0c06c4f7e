import type { Scanner } from "./scanner.js";
import type { BoundaryMark, ClassNode, Context, Item, Letters, Term } from "./tree.js";

/** Word processors turn a hyphen into any of these. */
export const MINUS = "-−–—‐‑";
const VARIABLE = "αβγδɑ@";
const FEATURE = `[^\\s,;+\\]\\[{}#=](?:[^\\s,;+\\]\\[{}#=]|\\s+(?=[^\\s,;+\\]\\[{}#0${VARIABLE}${MINUS.replace("-", "\\-")}]))*`;
const VALUE = new RegExp(`^([${MINUS}+0])?\\s*([${VARIABLE}])?\\s*(${FEATURE})`, "u");
const RANGE = new RegExp(
  `^(${FEATURE})\\s*=\\s*(-?\\d+(?:\\.\\d+)?)(?:\\.\\.(-?\\d+(?:\\.\\d+)?))?`,
  "u",
);
const LETTERS = /^[^\s[\]{}()#.…+*₀_|/&,;"“”=−–—-]+/u;
/** In braces, a symbol may hold any mark that does not end it. */
const MEMBER = /^[^\s[\]{},]+/u;
const ENDS_SEQUENCE = /^(?:on|or|for|except|to|left|right|at\s+most)(?=[\s[{]|$)/i;

export function parseLetters(scanner: Scanner, pattern = LETTERS): Letters | undefined {
  const start = scanner.start();
  const quoted = scanner.take(/^["“]([^"”]+)["”]/);
  const name = quoted
    ? undefined
    : scanner.joinedNames.find((each) => scanner.peek(new RegExp(`^${each}(?![\\p{L}\\d])`, "u")));
  if (name) scanner.skip(name.length);
  const text = (quoted?.[1] ?? name ?? scanner.take(pattern)?.[0])?.normalize();
  if (text === undefined) return undefined;
  return { kind: "letters", text, ...(quoted && { quoted: true }), at: scanner.since(start) };
}

function parseClass(scanner: Scanner, letters = LETTERS): ClassNode | undefined {
  const start = scanner.start();
  if (scanner.take(letters === MEMBER ? /^#(?=[\s,}])/ : /^#/))
    return { kind: "edge", at: scanner.since(start) };
  if (scanner.take(/^\[/)) {
    const matrix = scanner.inside("]", () => ({
      complement: scanner.take(/^\^/) !== null,
      terms: until(scanner, () => parseTerm(scanner)),
    }));
    return { kind: "matrix", ...matrix, at: scanner.since(start) };
  }
  if (!scanner.take(/^\{/)) return parseLetters(scanner, letters);
  const members = scanner.inside("}", () => until(scanner, () => parseClass(scanner, MEMBER)));
  if (members.length === 0)
    scanner.fail("This set is empty. List its segments.", scanner.since(start));
  return { kind: "set", members, at: scanner.since(start) };
}

export function needClass(scanner: Scanner, after: string): ClassNode {
  return (
    parseClass(scanner) ??
    scanner.fail(`After "${after}" comes a segment or a class, such as V, [+nasal] or {p, t, k}.`)
  );
}

/** A class, unless the line goes on with one of the language's own words. */
export function optionalClass(scanner: Scanner): ClassNode | undefined {
  return scanner.peek(ENDS_SEQUENCE) ? undefined : parseClass(scanner);
}

/** Reads while it can. The commas may be left out. */
function until<Node>(scanner: Scanner, read: () => Node | undefined): Node[] {
  const nodes: Node[] = [];
  for (let node = read(); node; node = read()) {
    nodes.push(node);
    scanner.take(/^[,;]/);
  }
  return nodes;
}

function parseTerm(scanner: Scanner): Term | undefined {
  const start = scanner.start();
  if (scanner.peek(/^[[{"“]/)) return parseClass(scanner);
  const range = scanner.take(RANGE);
  if (range) {
    const [, feature, low, high = low] = range;
    return { kind: "range", feature, low: +low, high: +high, at: scanner.since(start) };
  }
  if (scanner.peek(new RegExp(`^[${MINUS}+]\\s*(?:[,\\]]|$)`)))
    scanner.fail("This sign needs a feature, as in [+voice].");
  const [, typed, letter, name] = scanner.take(VALUE) ?? [];
  if (name === undefined) return undefined;
  const [at, feature] = [scanner.since(start), name.normalize()];
  const sign = typed === "+" || typed === "0" ? typed : typed && "-";
  if (letter) {
    const variable = "ɑ@".includes(letter) ? "α" : letter;
    return { kind: "variable", variable, opposite: sign === "-", feature, at };
  }
  return sign ? { kind: "value", sign, feature, at } : { kind: "letters", text: feature, at };
}

export function parseItem(scanner: Scanner): Item | undefined {
  const start = scanner.start();
  const item = parseUnrepeated(scanner, start);
  const isRepeated = item && /^[*₀]/.test(scanner.text.slice(scanner.position));
  if (!isRepeated) return item;
  scanner.skip(1);
  return { kind: "repeat", item, at: scanner.since(start) };
}

function parseUnrepeated(scanner: Scanner, start: number): Item | undefined {
  if (scanner.take(/^(?:\.\.\.|…)/)) return { kind: "gap", at: scanner.since(start) };
  const mark = scanner.take(/^(?:\(foot\b|foot\)|[.+−–—-])/)?.[0];
  if (mark) {
    return {
      kind: "boundary",
      mark: (MINUS.includes(mark) ? "+" : mark) as BoundaryMark,
      at: scanner.since(start),
    };
  }
  if (!scanner.take(/^\(/)) return parseClass(scanner);
  const options = scanner.inside(")", () => {
    const found = [needItems(scanner, "(")];
    while (scanner.take(/^\|/)) found.push(needItems(scanner, "|"));
    return found;
  });
  return { kind: "group", options, at: scanner.since(start) };
}

function parseItems(scanner: Scanner): Item[] {
  const items: Item[] = [];
  while (!scanner.peek(ENDS_SEQUENCE)) {
    const item = parseItem(scanner);
    if (!item) break;
    items.push(item);
  }
  return items;
}

export function needItems(scanner: Scanner, after: string): Item[] {
  // Nothing else can come first, so here "on" and "or" are segments.
  const first =
    parseItem(scanner) ??
    scanner.fail(`After "${after}" comes a sequence of segments or classes, such as [+voice]#.`);
  return [first, ...parseItems(scanner)];
}

export function parseContext(scanner: Scanner): Context | undefined {
  const start = scanner.start();
  if (!scanner.take(/^\//)) return undefined;
  const before = parseItems(scanner);
  if (scanner.take(/^_+/)) return { before, after: parseItems(scanner) };
  const [itself] = before;
  if (
    before.length === 1 &&
    (itself.kind === "letters" || itself.kind === "matrix" || itself.kind === "set")
  ) {
    return { before: [], after: [], itself };
  }
  return scanner.fail(
    'A context needs a blank for the segment, as in "/ _ #" or "/ V _ V".',
    scanner.since(start),
  );
}
