import type { LexicalWeight, Prediction } from "@harmonia/core";
import { frequencyBands, profileWords, type WordProfile } from "@harmonia/core/authoring";
import type { Block, FigureBlock, Table } from "../document.js";
import type { Series } from "../figure.js";

const NAMED_WORDS = 8;

/** What a grammar with UR constraints has memorised, word by word and by frequency. */
export function wordBlocks(
  predictions: readonly Prediction[],
  lexical: readonly LexicalWeight[],
): Block[] {
  const words = profileWords(predictions, lexical).sort((a, b) => b.idiosyncrasy - a.idiosyncrasy);
  if (words.every(({ urWeight }) => urWeight === null)) return [];
  if (words.every(({ tokens }) => tokens === words[0].tokens)) return [wordsTable(words)];
  const bands = frequencyBands(words);
  const means: Series = {
    name: "Mean",
    mark: "line",
    points: bands.map(({ tokens, idiosyncrasy }) => ({ x: tokens, y: idiosyncrasy })),
  };
  return [
    {
      kind: "table",
      name: "frequency-bands",
      caption: "Words by frequency. Idiosyncrasy is the distance from the grammar alone.",
      columns: [
        { header: "Tokens" },
        { header: "Words", format: "count" },
        { header: "With a UR constraint", format: "percent" },
        { header: "Idiosyncrasy", format: 3 },
      ],
      rows: bands.map((band) => [band.label, band.words, band.urShare, band.idiosyncrasy]),
    },
    againstFrequency(
      "idiosyncrasy-by-frequency",
      "How far each word's predictions lie from those of the grammar alone, with the mean for each power of ten.",
      "Idiosyncrasy",
      [dots(words, "idiosyncrasy"), ...(bands.length > 1 ? [means] : [])],
    ),
    againstFrequency(
      "ur-weights-by-frequency",
      "The strongest UR constraint of each word that has one.",
      "Weight",
      [dots(words, "urWeight")],
    ),
    wordsTable(words),
  ];
}

function wordsTable(words: WordProfile[]): Table {
  return {
    kind: "table",
    name: "words",
    caption: "Words, most idiosyncratic first",
    columns: [
      { header: "Input" },
      { header: "Tokens", format: "count" },
      { header: "Strongest UR constraint" },
      { header: "Idiosyncrasy", format: 3 },
    ],
    rows: words.map((word) => [word.input, word.tokens, word.urWeight, word.idiosyncrasy]),
    preview: 0,
  };
}

/** The highest few are named. */
function dots(words: WordProfile[], measure: "idiosyncrasy" | "urWeight"): Series {
  const points = words
    .flatMap(({ input, tokens, [measure]: y }) => (y === null ? [] : { x: tokens, y, input }))
    .sort((a, b) => b.y - a.y)
    .map(({ x, y, input }, at) => ({ x, y, ...(at < NAMED_WORDS && y > 0 && { label: input }) }));
  return { name: "Words", mark: "dot", points };
}

function againstFrequency(
  name: string,
  caption: string,
  label: string,
  series: Series[],
): FigureBlock {
  return {
    kind: "figure",
    name,
    caption,
    figure: { type: "chart", x: { label: "Tokens", log: true }, y: { label }, series },
  };
}
