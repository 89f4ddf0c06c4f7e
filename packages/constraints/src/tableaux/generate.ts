import { type Dataset, datasetBuilder, finish, InputError, isInputError } from "@harmonia/core";
import { counted, formatCount, NumberList, rowsOf } from "@harmonia/core/authoring";
import type { Analysis } from "../compile/analysis.js";
import type { Gen } from "../gen/gen.js";
import { candidatesOf, type Listed } from "./candidates.js";
import { Style } from "./style.js";

export interface GenerateOptions {
  /**
   * MaxEnt needs `all`, which is the default. OT and HG need only the `contenders`, which no other
   * candidate harmonically bounds. `either` gives all if they are few enough to read.
   */
  candidates?: "all" | "contenders" | "either";
  /** Narrows the contenders to those that a ranking, or a weighting, might make the only winners. */
  model?: "ot" | "hg";
  /** The most candidates in all the tableaux. By default, a million. */
  limit?: number;
}

const FEW = 10_000;
/** A pause comes after so many inputs, or sooner if they have many candidates. */
const [INPUTS_AT_ONCE, ROWS_AT_ONCE] = [100, 5000];

export interface Generated {
  data: Dataset;
  candidates: "all" | "contenders";
  /** For each row, 1 if its output was given, whether or not it was observed. */
  isListed: Int32Array;
  /** For each row, how many changes GEN made, or -1 if it was only listed. */
  changes: Int32Array;
  /** The number after "at most", if it keeps any candidate out. */
  atMost?: number;
}

/**
 * Tableaux for some inputs, with the candidates of the analysis's GEN. Given a data set, it keeps
 * the outputs that are listed and their counts, but not its constraints.
 * @example
 * const forms = ["bad", "pat"];
 * const { data } = generateTableaux(forms, compileAnalysis(text, { forms }));
 */
export function generateTableaux(
  given: Dataset | readonly string[],
  analysis: Analysis,
  options?: GenerateOptions,
): Generated {
  return finish(generateInChunks(given, analysis, options));
}

/** Like `generateTableaux`, but pauses often, with the share that is done. */
export function* generateInChunks(
  given: Dataset | readonly string[],
  analysis: Analysis,
  { candidates: wanted = "all", model, limit = 1_000_000 }: GenerateOptions = {},
): Generator<number, Generated> {
  const { gen, constraints, counter } = analysis;
  if (!gen)
    throw new InputError('The analysis has no GEN. Add a line such as "gen: delete C, insert ə".');
  const words =
    "words" in given ? Array.from(given.tableauWord, (word) => given.words[word]) : given;
  const sizeOf = (word: string, atMost?: number): number =>
    onInput(word, analysis, () => gen.size(counter.input(word, word), atMost));
  let contendersOnly = wanted === "contenders" || gen.line.contendersOnly === true;
  let total = 0;
  for (let at = 0; !contendersOnly && at < words.length; at++) {
    if (at % INPUTS_AT_ONCE === 0) yield 0;
    total += sizeOf(words[at]);
    contendersOnly = total > FEW && wanted === "either";
    if (total > limit && !contendersOnly) throw tooMany(words, sizeOf, gen, limit);
  }

  const names = constraints.map(({ name }) => name);
  const builder = datasetBuilder(names, names, constraints);
  const [isListed, changes] = [new NumberList(Int32Array), new NumberList(Int32Array)];
  const style = new Style(analysis, words, "words" in given ? given.parses : []);
  let nextPause = 0;
  for (const [tableau, word] of words.entries()) {
    const listed = "words" in given ? listedIn(given, tableau) : [];
    const rows = onInput(word, analysis, () =>
      candidatesOf(word, listed, { analysis, gen, style, contendersOnly, model }),
    );
    builder.tableau(word);
    for (const row of rows) {
      builder.candidate(row);
      for (let column = 0; column < names.length; column++)
        builder.violation(column, row.violations[column]);
      if (row.count > 0) builder.observe(row.surface, row.count);
      isListed.push(+row.isListed);
      changes.push(row.changes ?? -1);
    }
    if (changes.length > limit && contendersOnly) {
      throw new InputError(
        `The first ${counted(tableau + 1, "input")} have ${formatCount(changes.length)} possible winners, and the limit is ${formatCount(limit)}. Use fewer inputs, or limit GEN with "at most 2".`,
      );
    }
    if (changes.length < nextPause && tableau % INPUTS_AT_ONCE > 0) continue;
    nextPause = changes.length + ROWS_AT_ONCE;
    yield tableau / words.length;
  }
  const isCut =
    gen.line.atMost !== undefined && words.some((word) => sizeOf(word, Infinity) > sizeOf(word));
  return {
    data: builder.finish(),
    candidates: contendersOnly ? "contenders" : "all",
    isListed: isListed.view(),
    changes: changes.view(),
    atMost: isCut ? gen.line.atMost : undefined,
  };
}

function listedIn(data: Dataset, tableau: number): Listed[] {
  const seen = new Set<number>();
  return rowsOf(data, tableau).map((row) => {
    const surface = data.rowSurface[row];
    const count = seen.has(surface) ? 0 : data.counts[surface];
    seen.add(surface);
    return { surface: data.surfaces[surface], parse: data.parses[row], count };
  });
}

/** Says which input a complaint is about. */
function onInput<Result>(word: string, analysis: Analysis, work: () => Result): Result {
  return analysis.quote(() => {
    try {
      return work();
    } catch (error) {
      if (!isInputError(error) || "line" in error || error.message.includes(`"${word}"`))
        throw error;
      throw new InputError(
        `For the input "${word.length > 60 ? `${word.slice(0, 60)}…` : word}": ${error.message}`,
      );
    }
  });
}

const SAMPLE = 1000;

/** The size is exact for a short list, and scaled up from a sample of a long one. */
function tooMany(
  words: readonly string[],
  sizeOf: (word: string, atMost?: number) => number,
  gen: Gen,
  limit: number,
): InputError {
  const stride = Math.ceil(words.length / SAMPLE);
  const sample = words.filter((_, at) => at % stride === 0);
  const totalAt = (atMost?: number): number =>
    Math.round(
      (sample.reduce((sum, word) => sum + sizeOf(word, atMost), 0) * words.length) / sample.length,
    );
  const shown = (count: number): string =>
    (stride > 1 || count >= 1e15 ? "about " : "") +
    (count < 1e15 ? formatCount(count) : count.toPrecision(2));
  const fitting = [3, 2, 1].find(
    (most) => most < (gen.line.atMost ?? Infinity) && totalAt(most) <= limit,
  );
  const cure = fitting
    ? `With "at most ${fitting}" in GEN it would make ${shown(totalAt(fitting))}.`
    : "Use fewer inputs or fewer operations.";
  return new InputError(
    `GEN would make ${shown(totalAt())} candidates for ${counted(words.length, "input")}, and the limit is ${formatCount(limit)}. ${cure} For OT or HG, "contenders only" in GEN leaves out those that can never win.`,
  );
}
