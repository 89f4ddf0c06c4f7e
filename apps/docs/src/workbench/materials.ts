import { analyses, type Entry, type Material } from "@harmonia/analyses";

interface Starting {
  label: string;
  /** What the data look like. */
  help: string;
  /** A file among the examples. */
  example: string;
}

/** What a user may have in hand. */
export const materials: Record<Material, Starting> = {
  tableaux: {
    label: "Tableaux",
    help: "Each row is a candidate, and each column after its frequency a constraint.",
    example: "loanwords.csv",
  },
  trials: {
    label: "Trials",
    help: "Each row is a response or a token, under a row that names the columns.",
    example: "deletion-trials.csv",
  },
  words: {
    label: "Words",
    help: "Put a word on each line: in IPA or your own symbols for Phonotactics, or in English spelling for Transcribe. If the list is empty, Phonotactics uses its grammar of English.",
    example: "harmony-words.txt",
  },
  pairs: {
    label: "Pairs of forms",
    help: "Put a stem and its inflected form on each line, with a tab or comma between. If the list is empty, English past tenses are used.",
    example: "plurals.csv",
  },
  verse: {
    label: "A poem",
    help: "The poem must be in English, with its own line breaks.",
    example: "orchard.txt",
  },
  text: {
    label: "English text",
    help: "The text may be plain, or tagged with parts of speech.",
    example: "reviews.txt",
  },
};

/** The Data, Weights, Wug words and Ratings panels run these. */
const IN_PANELS = ["check", "predict"];

/** Trials can be counted into tableaux, and tableaux are a table, so the two share their analyses. */
export function analysesOf(material: Material): Entry[] {
  const other = { trials: "tableaux", tableaux: "trials" }[material as string];
  const offered = analyses.filter(({ id }) => !IN_PANELS.includes(id));
  return [material, other].flatMap((kind) => offered.filter((entry) => entry.material === kind));
}
