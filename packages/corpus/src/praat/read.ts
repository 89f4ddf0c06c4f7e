import { type Dataset, type Grammar, weightedGrammar } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import { assemble } from "../layouts/assemble.js";
import { Log, quote } from "../problems.js";
import { type OtGrammar, type Pair, readOtGrammar, readPairs } from "./objects.js";
import { observe } from "./observe.js";
import { STRATEGIES } from "./strategies.js";
import { Tokens } from "./tokens.js";

export function isPraat(text: string): boolean {
  return /^\s*(?:File type\s*=\s*)?["']ooTextFile/i.test(text.slice(0, 1000));
}

/** An OTGrammar's tableaux and grammar, with the frequencies of a PairDistribution if there is one. */
export function readPraat(
  text: string,
  log: Log,
  pairsFile?: { text: string; name?: string },
): { data: Dataset; grammar?: Grammar; tied: string[] } {
  const own = readObjects(text, log);
  const { grammar } = own;
  if (!grammar) {
    return log.refuse(
      own.pairs
        ? {
            cause: "It is a Praat PairDistribution, which has frequencies but no tableaux.",
            cure: `Give the OTGrammar as the file, and this one with ${mention("pairs")}.`,
          }
        : { cause: "It is a Praat file, but holds no OTGrammar." },
    );
  }
  if (pairsFile) {
    const pairsLog = new Log(pairsFile.name ?? "The file of pairs");
    const other = isPraat(pairsFile.text) ? readObjects(pairsFile.text, pairsLog) : undefined;
    if (!other?.pairs) return pairsLog.refuse({ cause: "It holds no Praat PairDistribution." });
    observe(grammar, other.pairs, other.tokens, pairsLog);
  } else if (own.pairs) {
    observe(grammar, own.pairs, own.tokens, log);
  } else {
    log.assume(
      `An OTGrammar has no frequencies. Give its PairDistribution with ${mention("pairs")}.`,
    );
  }
  const data = assemble(grammar.entries, grammar.tableaux, { full: grammar.names }, log);
  const name = grammar.strategy?.text.slice(1, -1) ?? "OptimalityTheory";
  const { model, weight = Number } =
    STRATEGIES.get(name) ?? log.refuse({ cause: `Praat has no decision strategy <${name}>.` });
  const weights = grammar.rankings.map((ranking) => weight(ranking));
  const tied = name === "OptimalityTheory" ? tiedAmong(data.constraints, weights) : [];
  const ties = tied.length > 0 ? ` ${TIES}` : "";
  log.warn(
    "praat-grammar",
    `Learning and fitting do not use the file's ranking values or its strategy, ${name}. To predict with them, give the file with ${mention("grammar")}; to learn from them, with ${mention("initial")}.${ties}`,
  );
  if (!weights.every(Number.isFinite)) return { data, tied };
  const byName = Object.fromEntries(data.constraints.map((each, at) => [each, weights[at]]));
  return { data, tied, grammar: weightedGrammar(byName, { model }) };
}

export const TIES =
  "Without noise, Praat adds up the marks of constraints with equal ranking values, whereas Harmonia ranks them at random.";

function tiedAmong(names: readonly string[], values: number[]): string[] {
  return names.filter((_, at) => values.indexOf(values[at]) !== values.lastIndexOf(values[at]));
}

/** The first OTGrammar and PairDistribution, alone in the file or among a Collection's objects. */
function readObjects(
  text: string,
  log: Log,
): { tokens: Tokens; grammar?: OtGrammar; pairs?: Pair[] } {
  const tokens = new Tokens(text, log);
  const straight = 'Praat needs every name between straight double quotes (").';
  tokens.string("the file type", straight);
  const type = tokens.string("the object class", straight);
  const found: ReturnType<typeof readObjects> = { tokens };
  const collection = type === "Collection";

  function read(kind: string): void {
    const isGrammar = kind !== "PairDistribution";
    if (isGrammar ? found.grammar : found.pairs) {
      log.warn(
        "other-objects",
        `The Collection has more than one ${kind.split(" ")[0]}. The first was read.`,
      );
      return;
    }
    if (isGrammar) found.grammar = readOtGrammar(tokens, log);
    else found.pairs = readPairs(tokens);
    const { next } = tokens;
    if (next.kind !== "end" && !(collection && /^[A-Z]\w+(?: \d+)?$/.test(next.text))) {
      tokens.refuse(
        next,
        `The file is malformed: ${quote(next.text)} comes after the last of the ${isGrammar ? "tableaux" : "pairs"} that it declares.`,
        "Correct the count, or remove what is left over.",
      );
    }
  }

  if (WANTED.test(type)) read(type);
  while (collection && tokens.next.kind !== "end") {
    const { kind, text: word } = tokens.take();
    // In a Collection, an object's class is followed by its name.
    if (kind !== "string" || !WANTED.test(word) || tokens.next.kind !== "string") continue;
    tokens.take();
    read(word);
  }
  return found;
}

const WANTED = /^(?:OTGrammar(?: \d)?|PairDistribution)$/;
