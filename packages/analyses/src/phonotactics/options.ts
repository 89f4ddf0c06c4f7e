import { searchOptions, weightOptions } from "@harmonia/learner-phonotactic";
import { READING, tableOptions } from "../inputs/table.js";
import { type Given, withFields } from "../parameters.js";
import { OUTPUT } from "../shared/grammar-outcome.js";

const column = { kind: "text", placeholder: "name", needs: "ratings" } as const;

export const options = {
  features: { kind: "file", help: "a feature chart, in place of the built-in IPA and ARPAbet" },
  test: { kind: "file", help: "forms to score, one on each line" },
  form: { kind: "list", help: "a form to score" },
  grammar: {
    kind: "file",
    help: "use this grammar as it is: a saved one, the UCLA learner's or maxent2's",
  },
  constraints: {
    kind: "file",
    help: "weigh the constraints of this analysis file or grammar, and find no others",
  },
  tiers: { kind: "file", help: "tiers, as in the UCLA learner's or maxent2's file of projections" },
  ...withFields(
    {
      ...searchOptions,
      trigramLimit: {
        kind: "file",
        help: "the UCLA learner's file of feature values, of which a trigram needs one",
      },
      ...weightOptions,
      seed: {
        kind: "number",
        whole: true,
        default: 1,
        help: "seed of the search and of new words",
      },
    } as const,
    { group: "Learning" },
  ),
  ...withFields(
    {
      ratings: {
        kind: "file",
        help: "judgements to correlate with: columns form, rating and perhaps item",
      },
      ratingColumn: {
        ...column,
        unset: "rating, response or score",
        help: "its column of numbers",
      },
      formColumn: { ...column, unset: "form, output or word", help: "its column of forms" },
      baselines: {
        kind: "flag",
        default: false,
        help: "score the forms with n-gram and neighbourhood models too",
      },
      heldOut: {
        kind: "flag",
        default: false,
        help: "compare with the baselines on a fifth of the words, held out",
      },
      generate: {
        kind: "number",
        whole: true,
        min: 1,
        max: 100_000,
        placeholder: "count",
        help: "make up this many new words",
      },
      length: {
        kind: "number",
        whole: true,
        min: 1,
        max: 100,
        needs: "generate",
        unset: "as in the word list",
        help: "segments in each new word",
      },
    } as const,
    { group: "Testing" },
  ),
  ...withFields(
    {
      segments: { kind: "list", help: "letters to read as one segment, such as tʃ" },
      counts: {
        kind: "choice",
        choices: ["given", "once"],
        unset: "given, unless they look like frequencies in text",
        help: "count each word as the list says, or once",
      },
      encoding: tableOptions.encoding,
    } as const,
    { group: READING },
  ),
  save: {
    kind: "output",
    extension: ".phonotactics.json",
    group: OUTPUT,
    help: "save the grammar",
  },
  saveConstraints: {
    kind: "output",
    extension: ".constraints.txt",
    group: OUTPUT,
    help: "write the constraints as an analysis file",
  },
  out: { kind: "output", extension: ".scores.csv", group: OUTPUT, help: "write the scores as CSV" },
} as const;

export type Options = Given<typeof options>;
