import { optionLabel } from "@harmonia/core/authoring";
import type { Chart, Figure, FigureBlock, Intervals, Point } from "@harmonia/report";
import type { Group } from "@harmonia/simulation";
import { family, finalGroups, settingLabel } from "./groups.js";

/** A sweep with more settings than this gets a heat map only. */
const MOST_PANELS = 6;

/** Whichever figures the study's design can support. */
export function studyFigures(groups: readonly Group[]): FigureBlock[] {
  const finals = finalGroups(groups);
  const [{ generation: generations, snapshot: snapshots }] = finals;
  const bySetting = (keep: (group: Group) => boolean, draw: (own: Group[]) => Chart): Figure => {
    const panels = finals.map(settingLabel).map((title) => ({
      title,
      figure: draw(groups.filter((group) => keep(group) && settingLabel(group) === title)),
    }));
    return panels.length === 1 ? panels[0].figure : { type: "panels", panels };
  };
  const figures: FigureBlock[] = [];
  const add = (name: string, caption: string, figure: Figure): void => {
    figures.push({ kind: "figure", name, caption, figure });
  };

  if (finals.length === 1) {
    add("weights", "Mean final weights, with 95% intervals.", {
      type: "intervals",
      x: { label: "Weight" },
      rows: intervals(finals[0], "weight:"),
    });
  } else {
    add("sweep", "The mean error of each setting; lower is better.", heatMap(finals));
  }
  if (finals.length > MOST_PANELS) return figures;

  const memorises = finals.some((group) => group.estimates.urConstraints?.mean);
  if (memorises) {
    add(
      "idiosyncrasy-by-frequency",
      "How far words lie from the grammar alone, by their number of tokens, with 95% intervals.",
      {
        type: "intervals",
        x: { label: "Idiosyncrasy" },
        rows: finals.flatMap((group) => intervals(group, "idiosyncrasy:")),
      },
    );
  }

  if (snapshots > 1) {
    const step = (group: Group): number => group.estimates.step.mean ?? 0;
    add(
      "weights-over-time",
      "Mean weights over the course of learning. Bands are one standard deviation across runs.",
      bySetting(
        ({ generation }) => generation === generations,
        (own) => lines(own, "weight:", "Step", "Weight", step),
      ),
    );
  }
  if (generations > 1 && memorises) {
    add(
      "idiosyncrasy-over-generations",
      "How far words lie from the grammar alone, by their number of tokens. Bands are one standard deviation across runs.",
      bySetting(
        ({ snapshot }) => snapshot === snapshots,
        (own) =>
          lines(own, "idiosyncrasy:", "Generation", "Idiosyncrasy", (group) => group.generation),
      ),
    );
  }
  return figures;
}

function intervals(group: Group, prefix: string): Intervals["rows"] {
  return family(group, prefix).flatMap(([key, own]) => {
    const { mean, low, high } = group.estimates[key];
    const name = [settingLabel(group), own].filter(Boolean).join(": ");
    return mean === null ? [] : { name, estimate: mean, low, high };
  });
}

function lines(
  groups: Group[],
  prefix: string,
  x: string,
  y: string,
  position: (group: Group) => number,
): Chart {
  const point = (group: Group, key: string): Point[] => {
    const { mean, sd } = group.estimates[key];
    if (mean === null) return [];
    // A distance cannot be negative.
    const low = Math.max(prefix === "weight:" ? -Infinity : 0, mean - (sd ?? 0));
    return [{ x: position(group), y: mean, low, high: mean + (sd ?? 0) }];
  };
  return {
    type: "chart",
    x: { label: x },
    y: { label: y },
    series: family(groups[0], prefix).map(([key, name]) => ({
      name,
      mark: "line",
      points: groups.flatMap((group) => point(group, key)),
    })),
  };
}

/** The last swept option runs across; any others, together, run down. */
function heatMap(finals: Group[]): Figure {
  const names = Object.keys(finals[0].levels).map(optionLabel);
  const tested = "testError" in finals[0].estimates;
  return {
    type: "heat-map",
    x: names.at(-1) ?? "",
    y: names.slice(0, -1).join(", "),
    value: tested ? "Test error" : "Error",
    cells: finals.map(({ levels, estimates }) => ({
      x: String(Object.values(levels).at(-1)),
      y: Object.values(levels).slice(0, -1).join(", "),
      value: estimates[tested ? "testError" : "error"].mean,
    })),
  };
}
