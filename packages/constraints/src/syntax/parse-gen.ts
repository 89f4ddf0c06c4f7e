import { didYouMean } from "@harmonia/phonology";
import { needClass, needItems, optionalClass, parseContext } from "./parse-items.js";
import { parseFeatureName } from "./parse-rules.js";
import type { Scanner } from "./scanner.js";
import type { GenLine, Operation } from "./tree.js";

const WORDS = [
  "delete",
  "insert",
  "change",
  "swap",
  "fuse",
  "syllabify",
  "at most",
  "contenders only",
];

export function parseGen(scanner: Scanner): GenLine {
  const gen: GenLine = { operations: [] };
  const parsePart = (): void => {
    const start = scanner.start();
    const word = scanner.word(WORDS.join("|"));
    if (word === "at most") {
      const [number] =
        scanner.take(/^\d+(?![.\d])/) ?? scanner.fail('After "at most" comes a whole number.');
      scanner.word("changes|change");
      gen.atMost = Number(number);
    } else if (word === "syllabify")
      gen.syllabify = scanner.word("as") ? needItems(scanner, "as") : [];
    else if (word === "contenders only") gen.contendersOnly = true;
    else {
      const operation = parseOperation(scanner, word);
      gen.operations.push({
        ...operation,
        context: parseContext(scanner),
        at: scanner.since(start),
      });
    }
  };
  do scanner.list(parsePart);
  while (scanner.peek(/^at\s+most/i));
  return gen;
}

function parseOperation(scanner: Scanner, kind: string | undefined): Operation {
  if (kind === "delete") return { kind, of: optionalClass(scanner) };
  if (kind === "insert") return { kind, of: needClass(scanner, kind) };
  if (kind === "swap" || kind === "fuse") {
    const pair = needItems(scanner, kind);
    return {
      kind,
      pair,
      to: kind === "fuse" && scanner.word("to") ? needClass(scanner, "to") : undefined,
    };
  }
  if (kind !== "change") {
    const cure =
      didYouMean(scanner.peek(/^\p{L}+/u)?.[0] ?? "", WORDS) ||
      " To list several segments, put them in braces.";
    return scanner.fail(`The parts of GEN begin with ${WORDS.join(", ")}.${cure}`);
  }
  if (scanner.peek(/^(?:\[[^\]]*\]|\{[^}]*\}|[^\s,]+)\s+to\b/i)) {
    const of = needClass(scanner, kind);
    scanner.word("to");
    return { kind: "replace", of, to: needClass(scanner, "to") };
  }
  const feature = parseFeatureName(scanner);
  return { kind, feature, of: scanner.word("in") ? needClass(scanner, "in") : undefined };
}
