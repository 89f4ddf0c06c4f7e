import { type Dataset, finish, type Grammar, InputError, type OptionValues } from "@harmonia/core";
import { counted, mention, resolveOptions } from "@harmonia/core/authoring";
import { type NamedCandidate, weightingOptions } from "@harmonia/learner-ranking";
import {
  aprioriPairs,
  candidateNamer,
  mergeRepeats,
  optimalityTheory,
  type Pair,
  pairKey,
  pairOf,
  pairSharer,
  Region,
} from "@harmonia/learner-ranking/theory";
import { findContenders, type Loser } from "./contenders.js";
import { type Contest, extend, type Sketch } from "./extend.js";

export const typologyOptions = {
  model: {
    kind: "choice",
    choices: ["ot", "hg"],
    default: "ot",
    help: "rank the constraints, or weight them",
  },
  apriori: weightingOptions.apriori,
  limit: {
    kind: "number",
    whole: true,
    min: 1,
    default: 10_000,
    help: "stop if there are more languages than this",
  },
} as const;

export type TypologyOptions = Partial<OptionValues<typeof typologyOptions>>;

/** A candidate, and the index of its tableau once repeats are merged. */
export interface TableauCandidate extends NamedCandidate {
  tableau: number;
}

export interface Language {
  /** A winner for each tableau, or several with the same violations. Languages share the objects. */
  winners: TableauCandidate[];
  grammar: Grammar;
  /** Whether a ranking gives it. False marks what HG adds to OT. */
  ot: boolean;
}

export interface BoundedCandidate extends TableauCandidate {
  kind: Loser["kind"];
  /** Under simple bounding, a rival that is nowhere worse and somewhere better. */
  by?: string;
}

export interface Typology {
  model: "ot" | "hg";
  languages: Language[];
  /** The candidates that win in no language. */
  bounded: BoundedCandidate[];
}

export interface TypologyProgress {
  /** The share of the tableaux that are done. */
  share: number;
  languages: number;
}

/**
 * Every language that some ranking or weighting of the constraints gives. Counts play no part.
 *
 * @example
 * const { languages } = factorialTypology(data, { model: "hg" });
 */
export function factorialTypology(data: Dataset, options?: TypologyOptions): Typology {
  return finish(typologyInChunks(data, options));
}

const CHUNK = 200;

/** Like `factorialTypology`, but pauses often, so that a caller can show progress or stop. */
export function* typologyInChunks(
  given: Dataset,
  options: TypologyOptions = {},
): Generator<TypologyProgress, Typology> {
  const { model, apriori, limit } = resolveOptions(typologyOptions, options, "A typology");
  const data = mergeRepeats(given);
  const [size, tableaux] = [data.constraints.length, data.tableauWord.length];
  const fixed = aprioriPairs(data, apriori);
  const whole = Region.whole(model, size);
  const allowed = whole.narrowed(fixed) as Region;
  const { theory } = whole;
  const [name, shared] = [candidateNamer(data), pairSharer()];

  // Tableaux whose contenders differ in the same ways are one contest, and are decided once.
  const contests: Contest[] = [];
  const contestIndex = new Map<string, number>();
  const outcomes: { contest: number; winners: TableauCandidate[][] }[] = [];
  const bounded: BoundedCandidate[] = [];
  let sketches: Sketch[] = [{ picks: [], region: allowed }];
  for (let tableau = 0; tableau < tableaux; tableau++) {
    const mapping = (row: number): TableauCandidate => ({ tableau, ...name(row) });
    const { contenders, losers } = findContenders(data, tableau, whole, allowed);
    for (const { row, kind, by = -1 } of losers) {
      bounded.push({ ...mapping(row), kind, by: data.parses[by] });
    }
    const beats = ([row]: number[]): Pair[] =>
      contenders.map(([rival]) => shared(pairOf(data, row, rival)));
    const key = beats(contenders[0]).map(pairKey).join(";");
    const contest = contestIndex.get(key) ?? contests.length;
    outcomes.push({ contest, winners: contenders.map((rows) => rows.map(mapping)) });
    if (tableau % CHUNK === 0) yield { share: tableau / tableaux, languages: sketches.length };
    if (contest < contests.length) continue;
    contestIndex.set(key, contest);
    contests.push(contenders.map(beats));

    const next: Sketch[] = [];
    for (const [index, sketch] of sketches.entries()) {
      next.push(...extend(sketch, contests[contest]));
      // Every sketch goes on to at least one language.
      const languages = next.length + sketches.length - index - 1;
      if (languages > limit) throw tooMany(limit, tableau + 1, tableaux);
      if (index % CHUNK > 0) continue;
      yield { share: (tableau + index / sketches.length) / tableaux, languages };
    }
    sketches = next;
  }

  const languages: Language[] = [];
  for (const { picks, region } of sketches) {
    // The sketch's ranking is RCD's already. Its weights win, but perhaps not by a margin of 1.
    const pairs = model === "ot" ? [] : pairsOf(picks, contests, fixed);
    const found = languages.push({
      winners: outcomes.flatMap(({ contest, winners }) => winners[picks[contest]]),
      grammar: theory.grammar(
        data,
        model === "ot" ? region.values : (theory.solve(size, pairs) as number[]),
      ),
      ot: model === "ot" || optimalityTheory.solve(size, pairs) !== null,
    });
    if (found % 10 === 0) yield { share: 1, languages: sketches.length };
  }
  return { model, languages, bounded };
}

function pairsOf(picks: number[], contests: Contest[], fixed: Pair[]): Pair[] {
  const pairs = new Set(fixed);
  picks.forEach((pick, at) => {
    for (const pair of contests[at][pick]) pairs.add(pair);
  });
  return [...pairs];
}

function tooMany(limit: number, reached: number, tableaux: number): InputError {
  return new InputError(
    `The typology has more than ${counted(limit, "language")}: it passed that limit at tableau ${reached} of ${tableaux}. Raise ${mention("limit")}, use fewer inputs or constraints, or give a-priori rankings.`,
  );
}
