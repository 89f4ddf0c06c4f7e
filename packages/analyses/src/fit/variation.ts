import type { Block, Table } from "@harmonia/report";
import { formatCell } from "@harmonia/report";
import type { Analysis, GroupEffects } from "@harmonia/stats";
import { intervalColumns } from "../shared/confidence.js";
import { randomEffectsBlocks } from "../shared/random-effects.js";
import { testColumns } from "../shared/tests.js";

/** The temperature, the random effects, and their tests. Scales are among the weights. */
export function variationBlocks({
  temperature,
  randomEffects = {},
  variationTests,
  level,
}: Analysis): Block[] {
  const blocks: Block[] = [];
  if (temperature) {
    blocks.push({
      kind: "table",
      name: "temperature",
      caption:
        "Temperature. Each unit multiplies it by the factor, and above 1 the choice is more even.",
      columns: [
        { header: "Column" },
        ...["Factor", "Logarithm", "SE"].map((header) => ({ header, format: 3 })),
        ...intervalColumns(level),
      ],
      rows: Object.entries(temperature).map(([name, { estimate, standardError, low, high }]) => [
        name,
        Math.exp(estimate),
        estimate,
        standardError,
        low,
        high,
      ]),
    });
  }
  const groups = Object.entries(randomEffects);
  blocks.push(
    ...randomEffectsBlocks(groups, ({ candidates }) =>
      candidates.length > 0 ? "each candidate" : null,
    ),
  );
  const choosy = groups.filter(([, { candidates }]) => candidates.length > 0);
  if (choosy.length > 0) {
    const gaps = choosy.map(
      ([name, { differenceSd }]) => `${formatCell(differenceSd, 3)} by ${name}`,
    );
    const text = `Each candidate has a random effect on its harmony. On the log odds between two candidates, as for a regression's random intercept, the standard deviation is ${gaps.join(" and ")}.`;
    blocks.push({ kind: "paragraph", text }, candidatesTable(choosy));
  }
  if (variationTests) {
    const { columns, cells } = testColumns(Object.values(variationTests), false, true);
    blocks.push({
      kind: "table",
      name: "variation-tests",
      caption: "Likelihood-ratio tests",
      columns: [{ header: "Without" }, ...columns],
      rows: Object.entries(variationTests).map(([name, test]) => [name, ...cells(test)]),
    });
  }
  return blocks;
}

function candidatesTable(groups: readonly [string, GroupEffects][]): Table {
  const effects = groups.flatMap(([name, { candidates }]) =>
    candidates.map((each) => ({ name, ...each })),
  );
  return {
    kind: "table",
    name: "candidate-effects",
    caption: "Random effects on the candidates, strongest first",
    columns: [
      { header: "Group" },
      { header: "Level" },
      { header: "Favours" },
      { header: "Harmony" },
    ],
    rows: effects
      .sort((a, b) => b.estimate - a.estimate)
      .map(({ name, level, form, estimate }) => [name, level, form, estimate]),
    preview: 6,
  };
}

/** Clauses for a methods sentence. */
export function variationMethods({ scales, temperature, randomEffects }: Analysis): string[] {
  const linear = Object.values(scales ?? {}).map(
    ({ constraints, covariate }) => `${constraints.join(" and ")} with ${covariate}`,
  );
  const random = Object.entries(randomEffects ?? {}).map(
    ([name, { candidates, slopes, correlations }]) => {
      const weights = Object.keys(slopes);
      const kind =
        weights.length < 2 ? "" : correlations.length > 0 ? " (correlated)" : " (uncorrelated)";
      const on = [
        ...(candidates.length > 0 ? ["each candidate"] : []),
        ...(weights.length > 0 ? [`the weight of ${weights.join(", ")}${kind}`] : []),
      ];
      return `by ${name} on ${on.join(" and ")}`;
    },
  );
  return [
    scales && `with weights that change linearly (${linear.join("; ")})`,
    temperature &&
      `with a temperature whose logarithm is linear in ${Object.keys(temperature).join(", ")}`,
    randomEffects && `with random effects ${random.join(", and ")} (Laplace approximation)`,
  ].filter((clause) => clause !== undefined);
}
