import type { ResolvedSettings } from "@harmonia/core";
import { counted, formatCount, optionLabel } from "@harmonia/core/authoring";
import type { Block, Cell, Table } from "@harmonia/report";
import { formatCell, runMethods } from "@harmonia/report";
import type { Group } from "@harmonia/simulation";
import { studyFigures } from "./figures.js";
import { family, finalGroups, settingLabel } from "./groups.js";

/** What each measure of a simulation is called, and its decimal places. */
const MEASURES = new Map<string, [string, number]>([
  ["errorRate", ["Wrong guesses", 4]],
  ["error", ["Error", 4]],
  ["logLikelihood", ["Log-likelihood", 1]],
  ["testError", ["Test error", 4]],
  ["testLogLikelihood", ["Test log-likelihood", 1]],
  ["urConstraints", ["UR constraints", 1]],
]);

/** The summary of a simulation, from its groups of runs in order. */
export function studyBlocks(groups: readonly Group[]): Block[] {
  const finals = finalGroups(groups);
  if (finals.length === 0) return [{ kind: "paragraph", text: "There were no runs to make." }];
  const ends = groups.filter(({ snapshot }) => snapshot === finals[0].snapshot);
  const when = finals[0].generation > 1 ? `generation ${finals[0].generation}` : "learning";
  return [
    ...(finals.length === 1 ? oneSetting(finals[0], when) : []),
    ...(finals.length > 1 ? [overview(finals, `Means at the end of ${when}`)] : []),
    ...(finals.length === 1 && ends.length > 1 ? [overview(ends, "Means by generation")] : []),
    ...studyFigures(groups),
    { kind: "notes", items: [...bestSetting(finals), ...finals.flatMap(warnings)] },
  ];
}

/** Most learners never make a UR constraint. For any other measure, 0 is a finding. */
function measuresOf(groups: readonly Group[]): [string, [string, number]][] {
  return [...MEASURES].filter(([key]) => {
    const means = groups.map(({ estimates }) => estimates[key]?.mean ?? null);
    return means.some((mean) => mean !== null && (mean > 0 || key !== "urConstraints"));
  });
}

function oneSetting(group: Group, when: string): Table[] {
  const { runs, estimates } = group;
  const table = (
    name: string,
    caption: string,
    header: string,
    measures: [string, string][],
  ): Table => ({
    kind: "table",
    name,
    caption,
    columns: [
      { header },
      ...["Mean", "SD", "95% from", "to"].map((each) => ({ header: each, format: 3 })),
    ],
    rows: measures.flatMap(([key, label]) => {
      const { mean = null, sd, low, high } = estimates[key] ?? {};
      return mean === null ? [] : [[label, mean, sd, low, high]];
    }),
  });

  return [
    table(
      "weights",
      `Weights at the end of ${when}, over ${counted(runs, "run")}`,
      "Constraint",
      family(group, "weight:"),
    ),
    table(
      "fit",
      "Fit",
      "Measure",
      measuresOf([group]).map(([key, [label]]) => [key, label]),
    ),
    ...(estimates.urConstraints?.mean
      ? [
          table(
            "ur-share",
            "Share of words with a UR constraint",
            "Tokens",
            family(group, "urShare:"),
          ),
          table(
            "idiosyncrasy",
            "Idiosyncrasy: distance from the grammar alone",
            "Tokens",
            family(group, "idiosyncrasy:"),
          ),
        ]
      : []),
  ];
}

function overview(groups: readonly Group[], caption: string): Table {
  const [{ levels, generation }] = groups;
  const byGeneration = groups.some((group) => group.generation !== generation);
  const shown = measuresOf(groups);
  const labels = byGeneration ? ["Generation"] : Object.keys(levels).map(optionLabel);
  return {
    kind: "table",
    name: "means",
    caption: `${caption}, ± half the 95% interval`,
    columns: [...labels, ...shown.map(([, [header]]) => header)].map((header) => ({ header })),
    rows: groups.map((group): Cell[] => [
      ...(byGeneration ? [group.generation] : Object.values(group.levels)).map(String),
      ...shown.map(([key, [, places]]) => {
        const { mean, high } = group.estimates[key];
        if (mean === null) return null;
        return (
          formatCell(mean, places) + (high === null ? "" : ` ± ${formatCell(high - mean, places)}`)
        );
      }),
    ]),
    preview: 60,
  };
}

function bestSetting(finals: readonly Group[]): string[] {
  const score = ({ estimates }: Group): number => estimates.testLogLikelihood?.mean ?? -Infinity;
  const best = finals.reduce((a, b) => (score(b) > score(a) ? b : a));
  if (finals.length < 2 || score(best) === -Infinity) return [];
  return [`The test data are likeliest under ${settingLabel(best)}.`];
}

function warnings(group: Group): string[] {
  const where = settingLabel(group) && ` under ${settingLabel(group)}`;
  return Object.entries(group.diagnostics).map(
    ([kind, runs]) =>
      `${formatCount(runs)} of ${counted(group.runs, "run")}${where} ended with the diagnostic "${kind}".`,
  );
}

export function studyMethods(
  learner: string,
  study: { settings: ResolvedSettings; sweep: object; runs: number; generations: number },
): string {
  const swept = Object.entries(study.sweep).map(
    ([name, values]: [string, unknown[]]) => `${optionLabel(name)} (${values.join(", ")})`,
  );
  return [
    runMethods({ id: learner }, study.settings),
    swept.length > 0 && `In place of those values, the study crossed ${swept.join(" with ")}.`,
    study.runs > 1
      ? `Each setting was run ${study.runs} times, with consecutive seeds.`
      : "Each setting was run once.",
    study.generations > 1 &&
      `A run had ${study.generations} generations, each taught by the one before.`,
    "Intervals are 95% t intervals for the mean over runs.",
  ]
    .filter(Boolean)
    .join(" ");
}
