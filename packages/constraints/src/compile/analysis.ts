import {
  type Constraint,
  constraint,
  type Declaration,
  type Definition,
  InputError,
} from "@harmonia/core";
import {
  arpabetChart,
  type Chart,
  chartFor,
  ipaChart,
  readChart,
  type Segment,
  writeChart,
} from "@harmonia/phonology";
import { Automaton } from "../automata/automaton.js";
import { Matcher } from "../automata/matcher.js";
import { Gen } from "../gen/gen.js";
import { compileEdit } from "../gen/operations.js";
import { quoting } from "../syntax/errors.js";
import { parseAnalysis } from "../syntax/parse.js";
import type { Statement } from "../syntax/tree.js";
import { Flag } from "../tapes/alphabet.js";
import { MORPHEME, TapeWriter } from "../tapes/writer.js";
import { Counter } from "./counter.js";
import { type CompiledRule, compileRule } from "./rules.js";
import { genLineOf, onsetsOf, onsetTest, type Setup, setUp, statementsOf } from "./setup.js";

export interface AnalysisOptions {
  /** By default the IPA, or ARPAbet if `forms` are in it. */
  chart?: Chart;
  /** The forms of the data. GEN takes the segments of the language from them. */
  forms?: readonly string[];
  /** The name of the file, for messages. */
  file?: string;
}

/** An analysis file, ready to count violations and to make candidates. */
export interface Analysis {
  /** Ordinary constraints, for `compile`. `markTableaux` is faster on a whole data set. */
  readonly constraints: readonly Constraint<unknown, unknown>[];
  readonly statements: readonly Statement[];
  /** Shows a mistake that `work` finds under its line of the file. */
  quote<Result>(work: () => Result): Result;
  readonly setup: Setup;
  readonly counter: Counter;
  readonly gen?: Gen;
}

const SYLLABLES = Flag.syllable | Flag.onset | Flag.coda | Flag.footed;

/**
 * Reads an analysis file.
 * @example
 * const { constraints } = compileAnalysis("*VoicedCoda: *[-sonorant, +voice]#\nIdent: ident voice");
 * const data = compile([tableau({ input: "bad", candidates: ["bad", "bat"] })], constraints);
 */
export function compileAnalysis(text: string, options: AnalysisOptions = {}): Analysis {
  const { forms = [], chart = chartFor(forms), file } = options;
  const statements = parseAnalysis(text, file);
  const quote = <Result>(work: () => Result): Result => quoting(text, file, work);
  return quote(() => {
    const setup = setUp(statements, chart);
    const { reader, scope } = setup;
    const earlier = new Map<string, CompiledRule>();
    const wordLists = new Map(
      statementsOf(statements, "words").map(({ name, words }) => [name, words]),
    );
    const usedLists: string[][] = [];
    for (const { name, rule } of statementsOf(statements, "constraint")) {
      earlier.set(name, compileRule(rule, { scope, earlier, wordLists, usedLists }));
    }
    const line = genLineOf(statements);
    const inventory = new Set<Segment>();
    const edits = (line?.operations ?? []).map((operation) =>
      compileEdit(operation, setup, inventory),
    );
    const onsets = onsetsOf(statements, scope);
    const shapes = line?.syllabify?.length
      ? new Matcher(scope.sequence(line.syllabify))
      : undefined;

    const hasSyllables = (scope.flagsUsed & SYLLABLES) !== 0 || line?.syllabify !== undefined;
    const writer = new TapeWriter({
      isOnset: hasSyllables ? onsetTest(onsets) : undefined,
      root:
        scope.flagsUsed & MORPHEME
          ? (statementsOf(statements, "root").at(-1)?.value ?? "first")
          : undefined,
    });
    const automata = Array.from(
      earlier,
      ([name, { machine }]) => new Automaton(name, machine, writer.alphabet),
    );
    const readsInputs =
      !!line || (scope.flagsUsed & (MORPHEME | Flag.morpheme)) !== 0 || scope.isFaithful;
    const counter = new Counter(reader, writer, automata, usedLists, readsInputs);

    const definition: Definition = { language: LANGUAGE, text, ...chartField(chart) };
    let gen: Gen | undefined;
    if (line) {
      for (const form of new Set(forms))
        for (const segment of reader.read(form).segments) inventory.add(segment);
      for (const segment of scope.named) inventory.add(segment);
      definition.segments = Array.from(inventory, reader.spell);
      const isFree = line.syllabify !== undefined;
      const rules = {
        onsets: isFree && statementsOf(statements, "onsets").length === 0 ? undefined : onsets,
        maximal: !isFree,
        shapes,
      };
      gen = new Gen(line, edits, counter, hasSyllables ? rules : undefined);
    }
    const declarations = Array.from(earlier.values(), ({ kind }) => ({ kind, definition }));
    return {
      constraints: constraintsOf(counter, declarations),
      statements,
      quote,
      setup,
      counter,
      gen,
    };
  });
}

/** The constraints are asked in turn about one candidate, so it is read and counted only once. */
function constraintsOf(
  counter: Counter,
  declarations: Declaration[],
): Constraint<unknown, unknown>[] {
  let latest: { input: string; word: string; output: string; violations: number[] } | undefined;
  return counter.automata.map(({ name }, column) =>
    constraint<unknown, unknown>(
      name,
      ({ input: given, word, ur, hasUr, surface, parse }) => {
        const input = hasUr ? ur : typeof given === "string" ? given : word;
        const output = parse ?? surface;
        if (latest?.output !== output || latest.input !== input || latest.word !== word) {
          latest = {
            input,
            word,
            output,
            violations: counter.count(counter.input(input, word), output).slice(),
          };
        }
        return latest.violations[column];
      },
      declarations[column],
    ),
  );
}

const LANGUAGE = "analysis";

function chartField(chart: Chart): { chart?: string } {
  if (chart === ipaChart()) return {};
  return { chart: chart === arpabetChart() ? "arpabet" : writeChart(chart) };
}

/**
 * The analysis that a grammar was saved with, if it has one. `forms` are those that it will be
 * used on, in case they have segments that it has not met.
 */
export function savedAnalysis(
  { definitions = [] }: { definitions?: readonly Definition[] },
  forms: readonly string[] = [],
): Analysis | undefined {
  const saved = definitions.find(({ language }) => language === LANGUAGE);
  if (!saved) return undefined;
  const { text, chart, segments = [] } = saved;
  if (
    typeof text !== "string" ||
    !Array.isArray(segments) ||
    !["string", "undefined"].includes(typeof chart)
  ) {
    throw new InputError("The analysis in the grammar is damaged. Save the grammar again.");
  }
  return compileAnalysis(text, {
    chart:
      chart === undefined
        ? ipaChart()
        : chart === "arpabet"
          ? arpabetChart()
          : readChart(String(chart)),
    forms: [...segments.map(String), ...forms],
    file: "The grammar's analysis",
  });
}
