import { type GivenOptions, isInputError, resolveOptions } from "@harmonia/core";
import {
  findRanking,
  findWeights,
  type HgWeights,
  rankingOptions,
} from "@harmonia/learner-ranking";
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

/** Where no ranking will do, weights are tried, since a gang effect may be the reason. */
export function rank({ data, notes }: Tableaux, { model, ...given }: GivenOptions): Outcome {
  const options = resolveOptions(rankingOptions, given);
  const { apriori, searchLimit, algorithm } = options;
  const ranking = model === "hg" ? undefined : findRanking(data, options);
  const said = [...notes, ...(ranking?.diagnostics ?? [])];
  let weighting: HgWeights | undefined;
  try {
    weighting = ranking?.grammar ? undefined : findWeights(data, { apriori, searchLimit });
  } catch (error) {
    if (!ranking || !isInputError(error)) throw error;
    said.push({ kind: "hg-undecided", constraints: [], message: error.message });
  }
  const more = weighting?.diagnostics.filter(({ kind }) => !said.some((old) => old.kind === kind));
  const grammar = ranking?.grammar ?? weighting?.grammar ?? undefined;
  return {
    blocks: [
      ...(ranking ? rankingBlocks(ranking) : []),
      ...(weighting ? weightingBlocks(weighting) : []),
      ...(grammar ? tableauBlocks(data, { grammar, limit: MOST_TABLEAUX }) : []),
      diagnosticNotes([...said, ...(more ?? [])]),
    ],
    methods: rankingMethods({ algorithm: ranking && algorithm, weights: Boolean(weighting) }),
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
