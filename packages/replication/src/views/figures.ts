import { constraintLabel } from "@harmonia/comparatives";
import type { Axis, Chart, FigureBlock, Point, Series } from "@harmonia/report";
import type { Learning } from "../analyses/learning.js";
import type { Regression } from "../analyses/regression.js";
import type { ToyComparison } from "../analyses/toy.js";
import type { Band, WordOutcome } from "../analyses/words.js";
import { paperWeights } from "../paper.js";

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

const TITLES = new Map([
  ["idle", "Idle decay"],
  ["steady", "Steady decay"],
  ["none", "No decay"],
]);
const title = ({ name }: Learning): string => TITLES.get(name) ?? name;

export function corpusFigure({ words }: Regression): FigureBlock {
  const dots = (key: "observed" | "predicted"): Chart => {
    const points = words.map((word) => ({
      x: word.tokens,
      y: word[key],
      label: word.labelled ? word.adjective : undefined,
    }));
    return chart(P_ER, [{ name: "Adjectives", mark: "dot", points }]);
  };
  return panels(
    "5-corpus",
    "The paper's (5). Each adjective's rate of -er against its frequency, in the corpus and as the fixed-effects model predicts it. Disyllables that end in syllabic L are labelled.",
    [
      ["Observed", dots("observed")],
      ["Predicted by the fixed effects", dots("predicted")],
    ],
  );
}

/** A panel for each constraint, since nine bands on one chart hide each other. */
export function weightsFigure(learning: readonly Learning[], runs: number): FigureBlock {
  const end = learning[0].trace.at(-1)?.step ?? 0;
  const [unit, label] = end >= 1e6 ? [1e6, "Steps (millions)"] : [1, "Steps"];
  const curves = Object.keys(learning[0].weights).map((name): [string, Series[]] => {
    const series = learning.map((each): Series => {
      const points = each.trace.map(({ step, weights }): Point => {
        const [y, sd] = [weights[name].mean ?? 0, weights[name].sd];
        return { x: step / unit, y, ...(sd !== null && { low: y - sd, high: y + sd }) };
      });
      return { name: title(each), mark: "line", points };
    });
    const y = paperWeights.get(name);
    if (y)
      series.push({
        name: "The paper's final weight",
        mark: "dot",
        points: [{ x: end / unit, y }],
      });
    return [constraintLabel(name), series];
  });
  const y = sharedAxis(
    "Weight",
    curves.flatMap(([, series]) => series),
  );
  const bands = runs > 1 ? `: the mean of ${runs} runs, with a band of one standard deviation` : "";
  return panels(
    "13-weights",
    `The paper's (13). The weights during learning${bands}.`,
    curves.map(([name, series]) => [name, chart(y, series, { label })]),
  );
}

/** An axis that takes in 0 and every point. */
function sharedAxis(label: string, series: readonly Series[]): Axis {
  let [lowest, highest] = [0, 1];
  for (const { y, high = y } of series.flatMap(({ points }) => points)) {
    [lowest, highest] = [Math.min(lowest, y), Math.max(highest, high)];
  }
  return { label, domain: [Math.floor(lowest), Math.ceil(highest)] };
}

function observedAndPredicted(words: readonly WordOutcome[], x?: Axis): Chart {
  // Hundreds of rare words coincide, and each place is drawn once.
  const dots = (name: string, key: "observed" | "predicted"): Series => {
    const places = words.map((word): [string, Point] => [
      `${word.tokens} ${word[key].toFixed(2)}`,
      { x: word.tokens, y: word[key] },
    ]);
    return { name, mark: "dot", points: [...new Map(places).values()] };
  };
  return chart(P_ER, [dots("Observed", "observed"), dots("Predicted", "predicted")], x);
}

export function fitFigure(learning: readonly Learning[]): FigureBlock {
  return panels(
    "14-fit",
    "The paper's (14). Each adjective's observed and predicted rate of -er at the end of the first run. Adjectives that have no UR constraint and violate the same constraints share a prediction. Points that coincide are drawn once.",
    learning.map((each) => [title(each), observedAndPredicted(each.words)]),
  );
}

export function urFigure(learning: readonly Learning[]): FigureBlock {
  const joinedDots = (measure: (bin: Band) => number | null): Series[] =>
    learning.flatMap((each) => {
      const points = each.bins.flatMap((bin) => {
        const y = measure(bin);
        return y === null ? [] : [{ x: bin.from, y }];
      });
      return (["line", "dot"] as const).map((mark) => ({ name: title(each), mark, points }));
    });
  const shares = joinedDots((bin) => 100 * bin.urShare);
  const weights = joinedDots((bin) => bin.medianWeight);
  return panels(
    "15-ur-constraints",
    "The paper's (15). UR constraints at the end of learning, pooled over runs. Each bin runs from its place on the axis to twice that.",
    [
      ["Adjectives with a UR constraint", chart({ label: "Per cent", domain: [0, 100] }, shares)],
      ["Weight of UR constraints", chart(sharedAxis("Median weight", weights), weights)],
    ],
  );
}

export function toyFigure({ batch, online, induction }: ToyComparison): FigureBlock {
  const x = { label: "Tokens", log: true };
  return panels(
    "16-three-models",
    "The paper's (16), on a reconstruction of its toy data. Each word's rate of -er in the data, and as each model predicts it.",
    [
      ["Batch", observedAndPredicted(batch.words, x)],
      ["Online", observedAndPredicted(online.words, x)],
      ["Induction and decay", observedAndPredicted(induction.words, x)],
    ],
  );
}
