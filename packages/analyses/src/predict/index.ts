import { InputError } from "@harmonia/core";
import { mention, weightsByName } from "@harmonia/core/authoring";
import { ratingsFromTable } from "@harmonia/corpus";
import { type Block, diagnosticNotes, RATINGS_METHODS, ratingsBlocks } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import { loadGrammar } from "../inputs/grammar.js";
import { chosenModel, modelOptions } from "../inputs/model.js";
import { loadTable } from "../inputs/table.js";
import {
  candidatesFor,
  loadTableaux,
  tableauxOptions,
  tableauxSubject,
} from "../inputs/tableaux.js";
import { withFields } from "../parameters.js";
import { grammarOutcome, predictionsOption, samplesOption } from "../shared/grammar-outcome.js";
import { isSerial, loadSerial, serialOption } from "../shared/serial.js";
import { atTemperature, temperatureOption } from "./temperature.js";

const SHOWN_ROWS = 60;

const column = { kind: "text", placeholder: "name", needs: "ratings" } as const;

const ratingsOptions = withFields(
  {
    ratings: {
      kind: "file",
      help: "judgements to correlate with: columns input, output, item, rating",
    },
    ratingColumn: { ...column, unset: "rating, response or score", help: "its column of numbers" },
    formColumn: { ...column, unset: "output, form or candidate", help: "its column of candidates" },
  } as const,
  { group: "Ratings" },
);

export const definition = analysis({
  subject: { ...tableauxSubject, help: "tableaux, or a list of inputs if there is a GEN" },
  options: {
    grammar: {
      kind: "file",
      required: true,
      help: "a saved grammar, a table of names and weights, or a ranking such as 'A >> B, C'",
    },
    ...tableauxOptions,
    ...serialOption,
    ...ratingsOptions,
    seed: { kind: "number", whole: true, default: 1, help: "seed for a noisy model" },
    ...predictionsOption,
    ...samplesOption,
  },
  main: ["grammar", "ratings"],
  // A user's model may have a temperature of its own.
  moreOptions: async (chosen, host) => ({
    ...temperatureOption,
    ...(await modelOptions(host, chosen("model"), "the grammar's own")),
  }),
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const saved = await loadGrammar(host, options.grammar, options);
    const model = await chosenModel(host, options, saved.model);
    const grammar = atTemperature({ ...saved, model }, options);
    if (options.serial || isSerial(grammar)) {
      if (options.ratings)
        throw new InputError(
          `Serial derivations have no scores to set beside ${mention("ratings")}.`,
        );
      const { predictSerially } = await import("./serial.js");
      return predictSerially(host, await loadSerial(host, file, options, grammar), grammar);
    }
    const use = {
      grammar,
      candidates: candidatesFor(grammar.model, weightsByName(grammar).values()),
    };
    // Only a grammar with scales needs the statistics.
    const load = "scaling" in grammar ? (await import("./scaled.js")).loadScaled : loadTableaux;
    const { data, groups, analysed, ...loaded } = await load(host, file, options, use);
    const notes = [...loaded.notes, ...(analysed?.notesOn(grammar) ?? [])];
    const settings = { seed: options.seed };
    const outcome = await grammarOutcome(host, options, {
      data,
      groups,
      grammar,
      settings,
      diagnostics: notes,
    });
    if (options.ratings === undefined) {
      if (options.predictions === false) return outcome;
      return { ...outcome, summary: (): Block[] => outcome.blocks().flatMap(withoutGrammar) };
    }

    const { encoding, decimal, asWritten } = options;
    const table = await loadTable(host, options.ratings, { encoding, decimal, asWritten });
    const rated = ratingsFromTable(table, options);
    const { scoreRatings } = await import("@harmonia/stats");
    const sampling = outcome.scored?.sampling;
    const { diagnostics: own, ...fit } = scoreRatings(data, grammar, rated.ratings, sampling);
    const diagnostics = [...outcome.diagnostics, ...rated.notes, ...own];
    return {
      ...outcome,
      json: () => ({ ...outcome.json(), ratings: fit, diagnostics }),
      blocks: (): Block[] => [...ratingsBlocks(fit), diagnosticNotes(diagnostics)],
      methods: RATINGS_METHODS,
    };
  },
});

/** The user brought the grammar, so only a report repeats it. */
function withoutGrammar(block: Block): Block[] {
  if (block.kind !== "table") return [block];
  return block.name === "predictions" ? [{ ...block, preview: SHOWN_ROWS }] : [];
}
