import { NumberList } from "@harmonia/core/authoring";
import { Entries, splitParse } from "../layouts/entries.js";
import { type Grouping, inOrder } from "../layouts/group.js";
import { type Log, quote } from "../problems.js";
import type { Token, Tokens } from "./tokens.js";

export interface OtGrammar {
  strategy: Token | undefined;
  names: string[];
  rankings: number[];
  /** Their `row` is a position in the text. */
  entries: Entries;
  labels: string[];
  tableaux: Grouping;
}

export interface Pair {
  input: string;
  output: string;
  weight: number;
  /** Where it begins in the file. */
  at: number;
}

/** Hand-edited files often state the wrong version, so the content decides which fields exist. */
export function readOtGrammar(tokens: Tokens, log: Log): OtGrammar {
  const strategy = tokens.next.kind === "enum" ? tokens.take() : undefined;
  const first = tokens.next;
  let count = tokens.number("the number of constraints");
  const hasLeak = tokens.next.kind === "number";
  const unused = hasLeak && count !== 0 ? [`the leak of ${count}`] : [];
  if (hasLeak) count = tokens.count("constraints", 1);
  else if (!Number.isInteger(count) || count < 1) tokens.refuse(first, "It has no constraints.");

  const names: string[] = [];
  const rankings: number[] = [];
  const miscounted = `It declares ${count} constraints: correct that count, or the list.`;
  while (names.length < count) {
    const name = tokens.string(`the name of constraint ${names.length + 1}`, miscounted);
    names.push(name);
    rankings.push(tokens.number(`the ranking of ${quote(name)}`));
    tokens.number(`the disharmony of ${quote(name)}`);
    const plasticity = hasLeak ? tokens.number(`the plasticity of ${quote(name)}`) : 1;
    if (plasticity !== 1 && unused.length < 8)
      unused.push(`the plasticity of ${plasticity} for ${quote(name)}`);
  }
  if (unused.length > 0) {
    const message = "Learning does not use, and a converted file does not keep";
    log.warn(
      "praat-settings",
      `${message}, ${unused.join(", ")}. A Praat file is written with a leak of 0 and plasticities of 1.`,
    );
  }
  const fixed = tokens.count("fixed rankings", 0, miscounted);
  for (let index = 0; index < 2 * fixed; index++) tokens.number("a fixed ranking");
  if (fixed > 0) {
    const cure = "A learner takes such rankings as a-priori rankings.";
    log.warn(
      "fixed-rankings",
      `The grammar's ${fixed} fixed rankings are neither used nor converted. ${cure}`,
    );
  }
  return { strategy, names, rankings, ...readTableauxOf(tokens, count, log) };
}

function readTableauxOf(
  tokens: Tokens,
  constraints: number,
  log: Log,
): Pick<OtGrammar, "entries" | "labels" | "tableaux"> {
  const entries = new Entries(log);
  const labels: string[] = [];
  const start = new NumberList(Int32Array);
  const count = tokens.count("tableaux", 1);
  const cure = `Check the counts above: ${count} tableaux, each with its number of candidates, and ${constraints} marks a candidate.`;
  while (start.length < count) {
    const input = tokens.string(`the input of tableau ${start.length + 1}`, cure);
    start.push(entries.length);
    for (let left = tokens.count(`candidates of ${quote(input)}`, 1, cure); left > 0; left--) {
      const row = tokens.next.at;
      const label = tokens.string("a candidate", cure);
      for (let constraint = 0; constraint < constraints; constraint++) {
        const marks = tokens.number("a violation", cure);
        if (!Number.isInteger(marks)) {
          log.warn("fractions", "Fractional violations are kept, though Praat would cut them off.");
        }
        entries.mark(constraint, marks);
      }
      labels.push(label);
      entries.add({ row, input, ...splitParse(label), count: 0 });
    }
  }
  start.push(entries.length);
  return { entries, labels, tableaux: inOrder(start.view()) };
}

export function readPairs(tokens: Tokens): Pair[] {
  const count = tokens.count("pairs", 0);
  const cure = `It declares ${count} pairs: correct that count, or the list.`;
  const pairs: Pair[] = [];
  while (pairs.length < count) {
    const token = tokens.next;
    const input = tokens.string(`the input of pair ${pairs.length + 1}`, cure);
    const output = tokens.string("an output", cure);
    const weight = tokens.number("a frequency", cure);
    if (weight < 0) tokens.refuse(token, `A frequency cannot be ${weight}.`);
    pairs.push({ input, output, weight, at: token.at });
  }
  return pairs;
}
