import { didYouMean } from "@harmonia/phonology";
import { linesOf, quoting } from "./errors.js";
import { parseGen } from "./parse-gen.js";
import { needClass, needItems, parseLetters } from "./parse-items.js";
import { parseRule, parseWords } from "./parse-rules.js";
import { Scanner } from "./scanner.js";
import type { Letters, Statement } from "./tree.js";

const SETTINGS = ["gen", "segments", "features", "onsets", "accents", "root"];
const CLASS_NAME = /^(\p{L}[\p{L}\p{M}\d_-]*)\s*=/u;
/** A colon may be a length mark too, so the one after a name is known by what follows it. */
const NAME = /^(.+?)\s*:(?=\s+\S|\*|\s*(?:max|dep|ident)\b)/iu;

/**
 * The syntax tree of an analysis file: a statement for each line that is not blank or a comment.
 * @example
 * parseAnalysis("NoCoda: *C.")[0].kind; // "constraint"
 */
export function parseAnalysis(text: string, file?: string): Statement[] {
  return quoting(text, file, () => {
    const names: string[] = [];
    const lines = linesOf(text);
    const joinedNames = lines
      .flatMap((line) => CLASS_NAME.exec(line.trimStart())?.[1] ?? [])
      .filter((name) => /[_-]/.test(name))
      .sort((a, b) => b.length - a.length);
    return lines.flatMap((line, index) => {
      const scanner = new Scanner(line.replace(/\/\/.*/, "").trimEnd(), index + 1, joinedNames);
      if (!scanner.rest()) return [];
      const start = scanner.start();
      const statement = parseStatement(scanner, names);
      if (scanner.rest()) scanner.fail(whyLeftOver(scanner.rest(), statement));
      if (statement.kind === "constraint") names.push(statement.name);
      return { ...statement, at: scanner.since(start) };
    });
  });
}

function parseStatement(scanner: Scanner, earlier: readonly string[]): Statement {
  const start = scanner.start();
  // With a capital, "Onsets: *.V" is a constraint.
  const setting = scanner.take(new RegExp(`^(${SETTINGS.join("|")}|Gen|GEN)\\s*:(?!\\s*\\*)`));
  if (setting) return parseSetting(scanner, setting[1].toLowerCase());
  if (scanner.peek(/^at\s+most\s+\d/i)) return parseSetting(scanner, "gen");
  const className = scanner.take(CLASS_NAME)?.[1].normalize();
  if (className !== undefined) {
    if (scanner.peek(/^(?:\*|(?:max|dep|ident)\b)/i)) {
      scanner.fail(
        `"=" names a class. For a constraint, write "${className}:".`,
        scanner.since(start),
      );
    }
    if (!scanner.word("words"))
      return { kind: "class", name: className, value: needClass(scanner, "=") };
    const words =
      parseWords(scanner) ?? scanner.fail("List the words in braces, with commas between them.");
    return { kind: "words", name: className, words };
  }
  const label = scanner.take(NAME)?.[1];
  const name = (label ?? scanner.rest()).replace(/\s+/g, " ").normalize();
  if (label === undefined && (!name.startsWith("*") || /^\*\p{Lu}\p{Ll}.*:$/u.test(name)))
    scanner.fail(whyUnknown(name));
  if (earlier.includes(name))
    scanner.fail(
      `There is a constraint named "${name}" already. Rename one.`,
      scanner.since(start),
    );
  const meant =
    label && /^(?:delete|insert|change)\b/.test(scanner.rest()) && didYouMean(label, ["gen"]);
  if (meant) scanner.fail(`This looks like GEN.${meant}`, scanner.since(start));
  return { kind: "constraint", name, rule: parseRule(scanner, earlier) };
}

function parseSetting(scanner: Scanner, kind: string): Statement {
  const symbol = (): Letters =>
    parseLetters(scanner, /^[^\s,;[\]{}]+/u) ?? scanner.fail("Write a segment here.");
  const choice = <Word extends string>(...words: Word[]): Word =>
    (scanner.word(words.join("|")) as Word | undefined) ??
    scanner.fail(`Write "${words.join('" or "')}" here.`);
  if (kind === "gen") return { kind, ...parseGen(scanner) };
  if (kind === "accents") return { kind, value: choice("tone", "stress") };
  if (kind === "root") return { kind, value: choice("first", "last") };
  if (kind === "onsets") return { kind, shapes: scanner.list(() => needItems(scanner, "onsets:")) };
  if (kind === "features") {
    const rows = scanner.list(() => {
      const row = { symbol: symbol() };
      scanner.take(/^=/);
      if (!scanner.peek(/^\[/))
        scanner.fail('Give its features in brackets, as in "features: a [+back]".');
      return { ...row, matrix: needClass(scanner, "features:") };
    });
    return { kind, rows };
  }
  const symbols: Letters[] = [];
  scanner.take(/^\{/);
  do symbols.push(symbol());
  while (!scanner.take(/^[,;]?\s*\}?$/) && scanner.take(/^[,;]?/));
  return { kind: "segments", symbols };
}

function whyUnknown(line: string): string {
  if (/^[#%;]/.test(line)) return "A comment begins with //.";
  if (line.endsWith(":")) return "Say what violates this constraint, on the same line.";
  if (/^[^\s=]+\s*=/.test(line))
    return "The name of a class is made of letters, digits, - and _. After a constraint's name, write a colon.";
  return 'A line gives a constraint, as in "Max: max", a class, as in "V = [+syllabic]", or "gen:". Is a colon missing?';
}

function whyLeftOver(rest: string, { kind }: Statement): string {
  const [next] = /^[\p{L}\p{M}]+|^./u.exec(rest) ?? [];
  if (/^[\])}]/.test(rest)) return `This "${next}" closes nothing. Remove it, or open it.`;
  if (next === "_") return 'A blank belongs in a context, after "/", as in "*[+voice] / _ #".';
  if (kind === "gen")
    return `"${next}" was not expected here. Put a comma between the parts of GEN.`;
  if (kind === "class")
    return "A class is one matrix or one set. Put several segments in braces, as in {p, t, k}.";
  return `"${next}" was not expected here. Put several segments in braces, and "or" between two bans.`;
}
