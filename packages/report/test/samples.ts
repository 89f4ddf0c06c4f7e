import {
  createRandom,
  type Dataset,
  datasetBuilder,
  type Grammar,
  rankedGrammar,
  weightedGrammar,
} from "@harmonia/core";
import { normal } from "@harmonia/core/authoring";
import {
  type Block,
  type Document,
  type Figure,
  type FigureBlock,
  tableauBlocks,
} from "../src/index.js";

/** Each is markup in some format. */
export const HOSTILE = [
  "<script>alert(1)</script>",
  "*#CCC",
  "_",
  "\\",
  "$",
  "-er",
  "+voice",
  "=1+1",
  '[a]{b} & 5% ~^^41 "q" --',
  "a|b `c` @d //e",
  "__proto__",
];

export const IPA = "t͡ʃɚ̃ σ́ → ŋ̍ ˈkʰæ̰ːt";

type Row = [
  label: string | { surface: string; ur?: string; parse?: string },
  count: number,
  ...marks: number[],
];

export function dataset(
  constraints: string[],
  tableaux: [input: string, ...rows: Row[]][],
): Dataset {
  const builder = datasetBuilder(constraints);
  for (const [input, ...rows] of tableaux) {
    builder.tableau(input);
    for (const [label, count, ...marks] of rows) {
      const candidate = typeof label === "string" ? { surface: label } : label;
      builder.candidate(candidate);
      for (const [column, mark] of marks.entries()) builder.violation(column, mark);
      builder.observe(candidate.surface, count);
    }
  }
  return builder.finish();
}

interface Scored {
  data: Dataset;
  grammar: Grammar;
}

const [more, er] = ["mɔɹ + tɑl", "tɑl + ɚ"];

/** Smith and Moore-Cantwell's (10), with counts of our own. */
export const taller: Scored = {
  data: dataset(
    ["Faith", "1σ → -er", "l → more", "σ́] → more"],
    [
      [
        "TALL+COMP",
        [{ ur: more, surface: "mɔɹ tɑl" }, 1, 0, 1, 0, 0],
        [{ ur: more, surface: "tɑlɚ" }, 99, 1, 0, 1, 1],
        [{ ur: er, surface: "tɑlɚ" }, 0, 0, 0, 1, 1],
        [{ ur: er, surface: "mɔɹ tɑl" }, 0, 1, 1, 0, 0],
        [{ ur: "tɑl", surface: "tɑl" }, 0, 0, 1, 1, 1],
        [{ ur: "tɑl", surface: "tɑlɚ" }, 0, 1, 0, 1, 1],
      ],
    ],
  ),
  grammar: weightedGrammar(
    { Faith: 10, "1σ → -er": 6.96, "l → more": 3.41, "σ́] → more": 4.27 },
    {
      lexical: [
        { input: "TALL+COMP", ur: er, weight: 7.1 },
        { input: "TALL+COMP", ur: more, weight: 1.1 },
      ],
    },
  ),
};

export const codas: Scored = {
  data: dataset(
    ["NoCoda", "Max", "Dep", "*Complex"],
    [
      [
        "/t͡ʃæ̃kst/",
        ["t͡ʃæ̃k.sət", 0, 2, 0, 1, 0],
        ["t͡ʃæ̃kst", 0, 1, 0, 0, 1],
        ["t͡ʃæ̃k", 1, 1, 2, 0, 0],
        ["t͡ʃæ̃", 0, 0, 3, 0, 0],
      ],
    ],
  ),
  grammar: rankedGrammar([["Dep", "*Complex"], ["Max"], ["NoCoda"]]),
};

/** Every name is hostile, and the weights are near 1,000. */
export const hostile: Scored = {
  data: dataset(HOSTILE, [
    [
      "=1+1",
      ...HOSTILE.map((name, row): Row => [name, row, ...HOSTILE.map((_, at) => 2 * +(at === row))]),
    ],
  ]),
  grammar: weightedGrammar(Object.fromEntries(HOSTILE.map((name, at) => [name, 1000 + at / 4]))),
};

const NAMES = [IPA, ...HOSTILE];
const steps = Array.from({ length: 41 }, (_, at) => at * 125_000);

export function figures(dots: number): Record<string, Figure> {
  const random = createRandom(1);
  const curve = (at: number): { x: number; y: number; low: number; high: number }[] =>
    steps.map((x) => {
      const y = (0.5 + at ** 2 / 18) * (1 - Math.exp(-x / 6e5)) + 0.03 * normal(random);
      return { x, y, low: y * 0.94, high: y * 1.06 };
    });
  const cloud = (size: number): { x: number; y: number; label?: string }[] =>
    Array.from({ length: size }, (_, at) => {
      const frequency = 4 + 2 * normal(random);
      const y = 1 / (1 + Math.exp((frequency * normal(random)) / 2));
      return { x: Math.exp(Math.abs(frequency)), y, label: NAMES[at] };
    });
  const [x, y] = [
    { label: "Frequency", log: true },
    { label: "P(-ɚ)", domain: [0, 1] as [number, number] },
  ];
  return {
    lines: {
      type: "chart",
      x: { label: "Step" },
      y: { label: "Weight" },
      series: NAMES.map((name, at) => ({ name, mark: "line", points: curve(at) })),
    },
    scatter: { type: "chart", x, y, series: [{ name: "Words", mark: "dot", points: cloud(dots) }] },
    panels: {
      type: "panels",
      panels: NAMES.slice(0, 3).map((title) => ({
        title,
        figure: {
          type: "chart",
          x,
          y,
          series: [
            ...NAMES.slice(2, 4).map((name) => ({
              name,
              mark: "dot" as const,
              points: cloud(12).map(({ x, y }) => ({ x, y })),
            })),
            {
              name: IPA,
              mark: "line",
              points: [
                { x: 1, y: 0.4 },
                { x: 1000, y: 0.7 },
              ],
            },
          ],
        },
      })),
    },
    intervals: {
      type: "intervals",
      x: { label: "Weight" },
      rows: NAMES.map((name, at) => ({
        name,
        estimate: at / 2 - 1,
        ...(at === 3 ? { low: null, high: null } : { low: at / 2 - 1.6, high: at / 2 - 0.4 }),
      })),
    },
    heat: {
      type: "heat-map",
      x: "Decay",
      y: IPA,
      value: "Log-likelihood",
      cells: ["0.0001", "0.001", "0.01", "0.1"].flatMap((x, across) =>
        NAMES.slice(2, 8).map((y, up) => ({
          x,
          y,
          value: across + up ? -100 * across - 7 * up : null,
        })),
      ),
    },
    hasse: {
      type: "hasse",
      nodes: NAMES,
      edges: [
        [0, 2],
        [1, 2],
        [2, 3],
        [2, 4],
        [4, 5],
        [0, 6],
        [6, 11],
        [7, 5],
        [1, 8],
        [8, 11],
      ].map(([higher, lower]) => ({ higher: NAMES[higher], lower: NAMES[lower] })),
    },
  };
}

export function figureBlocks(dots: number): FigureBlock[] {
  return Object.entries(figures(dots)).map(([name, figure], at) => ({
    kind: "figure",
    name,
    caption: NAMES[at],
    figure,
  }));
}

const claim =
  "Frequent words come to have their own UR constraints, and so part company with the grammar, while rare words follow it.";

const blocks: Block[] = [
  { kind: "heading", text: HOSTILE.join(" ") },
  ...["-er", "=1+1", "1. \\section{x} $a_b$"].map((text) => ({ kind: "paragraph" as const, text })),
  { kind: "notes", items: [IPA, "[a] *#CCC ≫ ∅", "+voice\u001b[2J\nnext"] },
  {
    kind: "table",
    caption: "*#CCC: _weights_",
    columns: [{ header: "=1+1" }, { header: "$", format: 3 }],
    rows: NAMES.map((name, at) => [name, at === 0 ? null : at - 2.5]),
  },
  {
    kind: "table",
    columns: [{ header: "Claim" }, { header: "Measured" }, { header: "p", format: "p" }],
    rows: [[claim, "From 3% of the rarest words to all of the commonest", 1e-9]],
  },
  ...tableauBlocks(codas.data, { grammar: codas.grammar }),
  ...tableauBlocks(codas.data, { grammar: codas.grammar, form: "comparative" }),
  ...tableauBlocks(taller.data, { grammar: taller.grammar, caption: "UR–SR pairs" }),
  ...tableauBlocks(hostile.data, { grammar: hostile.grammar }),
];

/** Every kind of block but figures. */
export const sample: Document = { title: `<script> ${IPA}`, blocks };
