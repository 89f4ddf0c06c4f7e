import { type Dataset, finish, type Grammar, type OptionValues } from "@harmonia/core";
import { counted, resolveOptions } from "@harmonia/core/authoring";
import { findFaithfulness } from "@harmonia/learner-kit";
import { type demotionOptions, rankingOptions } from "./options.js";
import { coveringEdges, skeletalBasis } from "./ot/arguments.js";
import { markednessBias } from "./ot/biased.js";
import { demote, optimalityTheory, rankingValues } from "./ot/demotion.js";
import { nonZero, premises } from "./ot/entailment.js";
import { lowFaithfulnessBias } from "./ot/low-faithfulness.js";
import { type Evidence, type NamedPair, namesOf, readEvidence } from "./pairs/evidence.js";
import { distinct, type Pair } from "./pairs/pair.js";
import { account, type Findings } from "./search/account.js";

/** At least one of `higher` dominates all of `lower`, and by transitivity all of `implied`. */
export interface RankingArgument {
  higher: string[];
  lower: string[];
  implied: string[];
  /** The pairs that show it, given the other arguments. */
  pairs: NamedPair[];
}

export interface Ranking extends Findings {
  /** Strata, or null if no ranking gives the winners. */
  grammar: Grammar | null;
  /** All that the data require, in its smallest form. Null past the limit, with a diagnostic. */
  arguments: RankingArgument[] | null;
  /** The dominations that hold in every ranking that works, less those that others imply. */
  hasse: { higher: string; lower: string }[];
  /** Constraints of which any one could be deleted, and some ranking would still work. */
  unnecessary: string[];
}

/**
 * Finds an OT ranking that gives the observed winners, and what the data require of any.
 *
 * @example
 * findRanking(data, { algorithm: "bcd" }).grammar?.strata;
 */
export function findRanking(
  data: Dataset,
  given: Partial<OptionValues<typeof rankingOptions>> = {},
): Ranking {
  return finish(findRankingInChunks(data, given));
}

export function* findRankingInChunks(
  data: Dataset,
  given: Partial<OptionValues<typeof rankingOptions>>,
): Generator<void, Ranking> {
  const options = resolveOptions(rankingOptions, given, "Ranking");
  const evidence = readEvidence(data, options.apriori);
  const { grammar, pairs, findings } = yield* stratify(evidence, options);
  if (!grammar) return { grammar, arguments: [], hasse: [], unnecessary: [], ...findings };

  const names = data.constraints;
  const conditions = distinct(pairs, ({ w, l }) => `${w} ${l}`);
  yield;
  const basis = skeletalBasis(names.length, conditions, options.argumentLimit);
  if (!basis) {
    const message = `The ranking arguments are left out, because they rest on more than ${counted(options.argumentLimit, "pair")}. Raise the argument-limit option to get them.`;
    findings.diagnostics.push({ kind: "too-many-arguments", constraints: [], message });
  }
  const { dominatedBy } = premises(names.length, basis ?? conditions);
  const below = names.map((_, column) => dominatedBy([column]));
  // A pair needs a constraint if nothing else that prefers its winner can be ranked without it.
  const isNeeded = (column: number): boolean =>
    conditions.some(({ w }) => w.every((at) => at === column || below[column][at] > 0));
  return {
    grammar,
    arguments:
      basis?.map(({ w, l, implied, sources }) => ({
        higher: namesOf(data, w),
        lower: namesOf(data, l),
        implied: namesOf(data, implied),
        pairs: sources.map(evidence.namePair),
      })) ?? null,
    hasse: coveringEdges(below.map(nonZero)).map(({ higher, lower }) => ({
      higher: names[higher],
      lower: names[lower],
    })),
    unnecessary: names.filter((_, column) => !isNeeded(column)),
    ...findings,
  };
}

/** The strata alone, by the chosen algorithm. */
export function* stratify(
  evidence: Evidence,
  { algorithm, faithfulness, searchLimit }: OptionValues<typeof demotionOptions>,
): Generator<void, { grammar: Grammar | null; pairs: Pair[]; findings: Findings }> {
  const { data } = evidence;
  const { faithful, diagnostics } = findFaithfulness(data, faithfulness);
  const { values, pairs, findings } = yield* account(optimalityTheory, evidence, searchLimit);
  if (!values) return { grammar: null, pairs, findings };
  let ranked = values;
  if (algorithm !== "rcd") {
    const bias =
      algorithm === "bcd" ? markednessBias(faithful) : lowFaithfulnessBias(data, faithful);
    ranked = rankingValues(demote(faithful.length, pairs, bias)) as number[];
    findings.diagnostics.push(...diagnostics);
  }
  return { grammar: optimalityTheory.grammar(data, ranked), pairs, findings };
}
