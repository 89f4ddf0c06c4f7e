import type { FigureBlock } from "@harmonia/report";
import type { Difference, SetFit } from "@harmonia/stats";

export function criteriaFigure(sets: readonly SetFit[], criterion: string): FigureBlock {
  const sorted = sets.toSorted((a, b) => a.aic - b.aic);
  const rows = sorted.map(({ name, aic }) => ({
    name,
    estimate: aic - sorted[0].aic,
    low: null,
    high: null,
  }));
  return {
    kind: "figure",
    name: "criteria",
    caption: `How far each set's ${criterion} is above the lowest. Sets within about 2 of it do as well.`,
    figure: { type: "intervals", x: { label: `Δ${criterion}` }, rows },
  };
}

export function heldOutFigures(results: readonly (Difference & { name: string })[]): FigureBlock[] {
  if (results.length < 2) return [];
  const rows = results
    .toSorted((a, b) => b.difference - a.difference)
    .map(({ name, difference, standardError }) => ({
      name,
      estimate: difference,
      low: difference - 2 * standardError,
      high: difference + 2 * standardError,
    }));
  return [
    {
      kind: "figure",
      name: "held-out",
      caption: "Each held-out log-likelihood less the best, with two standard errors either side.",
      figure: { type: "intervals", x: { label: "Log-likelihood, from the best" }, rows },
    },
  ];
}
