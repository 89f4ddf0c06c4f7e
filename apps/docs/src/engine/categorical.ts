import { type GivenOptions, resolveOptions } from "@harmonia/core";
import { findRanking, findWeights, rankingOptions } from "@harmonia/learner-ranking";
import {
  diagnosticNotes,
  rankingBlocks,
  rankingMethods,
  tableauBlocks,
  typologyBlocks,
  typologyMethods,
  weightingBlocks,
} from "@harmonia/report";
import { tOrder, typologyInChunks, typologyOptions } from "@harmonia/typology";
import { finish, type Outcome, type Tableaux, type Watcher } from "./outcome.js";

const MOST_TABLEAUX = 20;

export function rank({ data, notes }: Tableaux, { model, ...given }: GivenOptions): Outcome {
  const options = resolveOptions(rankingOptions, given);
  const { apriori, searchLimit, algorithm } = options;
  const weighs = model === "hg";
  const weighting = weighs ? findWeights(data, { apriori, searchLimit }) : undefined;
  const ranking = weighs ? undefined : findRanking(data, options);
  const found = ranking ?? weighting;
  const grammar = found?.grammar ?? undefined;
  return {
    blocks: [
      ...(ranking ? rankingBlocks(ranking) : []),
      ...(weighting ? weightingBlocks(weighting) : []),
      ...(grammar ? tableauBlocks(data, { grammar, limit: MOST_TABLEAUX }) : []),
      diagnosticNotes([...notes, ...(found?.diagnostics ?? [])]),
    ],
    methods: rankingMethods({ algorithm: weighs ? undefined : algorithm, weights: weighs }),
    grammar,
  };
}

export function typology({ data, notes }: Tableaux, given: GivenOptions, watch: Watcher): Outcome {
  const chunks = typologyInChunks(data, resolveOptions(typologyOptions, given));
  const found = finish(chunks, watch, ({ share }) => share);
  return {
    blocks: [...typologyBlocks(found, tOrder(found.languages)), diagnosticNotes(notes)],
    methods: typologyMethods(found.model),
  };
}
