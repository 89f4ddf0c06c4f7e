import { counted } from "@harmonia/core/authoring";
import type { PoetGrammar, WeightDifference } from "@harmonia/metre";
import { type Block, type FigureBlock, formatCell, type Table } from "@harmonia/report";
import { positionChart } from "../scan/figure.js";

const LEVEL = 0.05;
const INTERVAL = [{ header: "95% low" }, { header: "95% high" }];

export const POETS_METHODS =
  "Each poet's lines were modelled by a MaxEnt grammar over all strings of four stress levels and five break levels of the same length (after Hayes, Wilson and Shisko 2012), with position-blind constraints standing for the language. Metrical weights were non-negative, and all had a Gaussian prior (σ = 5). Constraints were tested by one-sided likelihood ratios. Variances and tests were adjusted for clustering in runs of up to 14 lines (Rao and Scott 1984), and p was not corrected for multiple tests.";

export function poetsBlocks(
  poets: readonly PoetGrammar[],
  differences: readonly WeightDifference[] | undefined,
  notes: readonly string[],
): Block[] {
  const reading = [
    "Each test asks what a constraint adds to all the others, so two that overlap may both seem idle. With this many tests, expect about one p below .05 by chance.",
    "A constraint that is never violated has no interval: its weight could be any size.",
  ];
  const panels = poets.map(({ name, positions }) => ({
    title: name,
    figure: positionChart(positions),
  }));
  return [
    ...poets.flatMap((poet) => [weightsTable(poet), ...familyVerdicts(poet)]),
    ...(differences ? differenceBlocks(poets, differences) : []),
    { kind: "notes", items: [...notes, ...reading] },
    {
      kind: "figure",
      name: "stress-by-position",
      caption:
        "Stress by position. A mismatch is a stress in a weak position, or none in a strong one.",
      figure: panels.length === 1 ? panels[0].figure : { type: "panels", panels },
    },
  ];
}

function weightsTable({ name, metre, lines, omitted, constraints }: PoetGrammar): Table {
  return {
    kind: "table",
    caption: `${name}: ${counted(lines, "line")} of ${metre}${omitted > 0 ? ` (${omitted} left out)` : ""}`,
    columns: [
      { header: "Constraint" },
      { header: "Violations", format: "count" },
      { header: "Weight" },
      ...INTERVAL,
      { header: "χ²", format: 1 },
      { header: "One-sided p", format: "p" },
    ],
    rows: constraints.map(({ name, violations, weight, low, high, chiSquare, p }) => [
      name,
      violations,
      weight,
      low,
      high,
      chiSquare,
      p,
    ]),
  };
}

function familyVerdicts({ families }: PoetGrammar): Block[] {
  return families.map(({ name, degrees, chiSquare, p }) => {
    const verdict = p < LEVEL ? "add to the others" : "add nothing detectable to the others";
    const test = `χ² = ${formatCell(chiSquare, 1)}, p ${formatCell(p, "p").replace(/^(?=[\d.])/, "= ")}`;
    return {
      kind: "paragraph",
      text: `Together, the ${degrees} "${name}" constraints ${verdict} (${test}).`,
    };
  });
}

function differenceBlocks(
  [first, second]: readonly PoetGrammar[],
  differences: readonly WeightDifference[],
): [Table, FigureBlock] {
  const caption = `Differences in weight. Above 0, ${first.name} is stricter than ${second.name}.`;
  const rows = differences.map(({ name, difference, low, high }) => ({
    name,
    estimate: difference,
    low,
    high,
  }));
  return [
    {
      kind: "table",
      name: "differences",
      caption,
      columns: [
        { header: "Constraint" },
        { header: "Difference" },
        ...INTERVAL,
        { header: "p", format: "p" },
      ],
      rows: differences.map(({ name, difference, low, high, p }) => [
        name,
        difference,
        low,
        high,
        p,
      ]),
    },
    {
      kind: "figure",
      name: "differences",
      caption: `${caption} Bars are 95% intervals. A constraint that either poet never violates has none.`,
      figure: { type: "intervals", x: { label: "Difference in weight" }, rows },
    },
  ];
}
