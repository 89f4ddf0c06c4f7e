import { constraintLabel } from "@harmonia/comparatives";
import type { Axis, Chart, FigureBlock, Point, Series } from "@harmonia/report";
import type { Learning } from "../analyses/learning.js";
import type { Regression } from "../analyses/regression.js";
import type { ToyComparison } from "../analyses/toy.js";
import type { Band, WordOutcome } from "../analyses/words.js";

const FREQUENCY: Axis = { label: "Tokens of the comparative", log: true };
const P_ER: Axis = { label: "P(-er)", domain: [0, 1] };

function chart(y: Axis, series: Series[], x = FREQUENCY): Chart {
  return { type: "chart", x, y, series };
}

function panels(name: string, caption: string, charts: [string, Chart][]): FigureBlock {
  const all = charts.map(([title, figure]) => ({ title, figure }));
  return {
    kind: "figure",
    name,
    caption,
    figure: all.length > 1 ? { type: "panels", panels: all } : all[0].figure,
  };
}

const title = ({ name }: Learning): string => (name === "none" ? "No decay" : `${name} decay`);

export function corpusFigure({ words }: Regression): FigureBlock {
  const dots = (key: "observed" | "predicted"): Chart =>
    chart(
      P_ER,
      [false, true].map((marked) => ({
        name: marked ? "Disyllables in syllabic L" : "Other adjectives",
        mark: "dot",
        points: words
          .filter(({ labelled }) => labelled === marked)
          .map((word) => ({
            x: word.tokens,
            y: word[key],
            label: marked ? word.adjective : undefined,
          })),
      })),
    );
  return panels(
    "5-corpus",
    "The paper's (5). Each adjective's rate of -er against its frequency, in the corpus and as the fixed-effects model predicts it from phonology and frequency.",
    [
      ["Observed", dots("observed")],
      ["Predicted by the fixed effects", dots("predicted")],
    ],
  );
}

export function weightsFigure({ trace, weights }: Learning, runs: number): FigureBlock {
  const series = Object.keys(weights).map(
    (name): Series => ({
      name: constraintLabel(name),
      mark: "line",
      points: trace.map(({ step, weights }): Point => {
        const { mean, sd } = weights[name];
        const y = mean ?? 0;
        return { x: step, y, ...(sd !== null && { low: y - sd, high: y + sd }) };
      }),
    }),
  );
  const bands = runs > 1 ? `: the mean of ${runs} runs, with a band of one standard deviation` : "";
  return panels("13-weights", `The paper's (13). The weights during learning${bands}.`, [
    ["", chart({ label: "Weight" }, series, { label: "Step" })],
  ]);
}

function observedAndPredicted(words: readonly WordOutcome[], x?: Axis): Chart {
  const dots = (name: string, key: "observed" | "predicted"): Series => ({
    name,
    mark: "dot",
    points: words.map((word) => ({ x: word.tokens, y: word[key] })),
  });
  return chart(P_ER, [dots("Observed", "observed"), dots("Predicted", "predicted")], x);
}

export function fitFigure(learning: readonly Learning[]): FigureBlock {
  return panels(
    "14-fit",
    "The paper's (14). Each adjective's observed and predicted rate of -er at the end of the first run. Adjectives that have no UR constraint and violate the same constraints share a prediction, and form rows.",
    learning.map((each) => [title(each), observedAndPredicted(each.words)]),
  );
}

export function urFigure(learning: readonly Learning[]): FigureBlock {
  const lines = (measure: (bin: Band) => number | null): Series[] =>
    learning.map((each) => ({
      name: title(each),
      mark: "line",
      points: each.bins.flatMap((bin) => {
        const y = measure(bin);
        return y === null ? [] : [{ x: bin.from, y }];
      }),
    }));
  return panels(
    "15-ur-constraints",
    "The paper's (15). UR constraints at the end of learning, pooled over runs. Each bin runs from its place on the axis to twice that.",
    [
      [
        "Adjectives with a UR constraint",
        chart(
          { label: "Per cent", domain: [0, 100] },
          lines((bin) => 100 * bin.urShare),
        ),
      ],
      [
        "Weight of UR constraints",
        chart(
          { label: "Median weight" },
          lines((bin) => bin.medianWeight),
        ),
      ],
    ],
  );
}

export function toyFigure({ batch, online, induction }: ToyComparison): FigureBlock {
  const x = { label: "Tokens", log: true };
  return panels(
    "16-three-models",
    "The paper's (16), on a reconstruction of its toy data. Only with induction and decay do rare words return to the grammar's prediction.",
    [
      ["Batch", observedAndPredicted(batch.words, x)],
      ["Online", observedAndPredicted(online.words, x)],
      ["Induction and decay", observedAndPredicted(induction.words, x)],
    ],
  );
}
