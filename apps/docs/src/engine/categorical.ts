import {
  categoricalBlocks,
  rankingMethods,
  typologyBlocks,
  typologyMethods,
} from "@harmonia/analyses";
import type { GivenOptions } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { findCategorical, rankingOptions } from "@harmonia/learner-ranking";
import { diagnosticNotes, tableauBlocks } from "@harmonia/report";
import { tOrder, typologyInChunks, typologyOptions } from "@harmonia/typology";
import { finishWatched, type Outcome, type Tableaux, type Watcher } from "./outcome.js";

const MOST_TABLEAUX = 20;

export function rank({ data, notes }: Tableaux, { model, ...given }: GivenOptions): Outcome {
  const options = resolveOptions(rankingOptions, given);
  const analysis = findCategorical(data, model === "hg" ? "hg" : "ot", options);
  const grammar = analysis.ranking?.grammar ?? analysis.weighting?.grammar ?? undefined;
  return {
    blocks: [
      ...categoricalBlocks(analysis),
      ...(grammar ? tableauBlocks(data, { grammar, limit: MOST_TABLEAUX }) : []),
      diagnosticNotes([...notes, ...analysis.diagnostics]),
    ],
    methods: rankingMethods(analysis, options.algorithm),
    grammar,
  };
}

export function typology({ data, notes }: Tableaux, given: GivenOptions, watch: Watcher): Outcome {
  const chunks = typologyInChunks(data, resolveOptions(typologyOptions, given));
  const found = finishWatched(chunks, watch, ({ share }) => share);
  return {
    blocks: [...typologyBlocks(found, tOrder(found.languages)), diagnosticNotes(notes)],
    methods: typologyMethods(found.model),
  };
}
