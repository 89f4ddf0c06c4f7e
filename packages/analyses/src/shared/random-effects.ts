import type { Cell, Table } from "@harmonia/report";
import type { GroupSummary } from "@harmonia/stats";

/**
 * How much each effect varies, and each level's own slopes. `baseline` names the effect that a
 * group's `sd` belongs to, or is null if it has only slopes.
 */
export function randomEffectsBlocks<Group extends GroupSummary>(
  groups: readonly [string, Group][],
  baseline: (group: Group) => string | null,
): Table[] {
  const sloped = groups.some(([, { slopes }]) => Object.keys(slopes).length > 0);
  const spreads: Table = {
    kind: "table",
    name: "random-effects",
    caption: "Random effects",
    columns: [
      { header: "Group" },
      { header: "Levels", format: "count" },
      ...(sloped ? [{ header: "Effect" }] : []),
      { header: "SD", format: 3 },
    ],
    rows: groups.flatMap(([name, group]) => {
      const effects: [string | null, { sd: number }][] = [
        [baseline(group), group],
        ...Object.entries(group.slopes),
      ];
      return effects.flatMap(([effect, { sd }]): Cell[][] =>
        effect === null ? [] : [[name, group.levels, ...(sloped ? [effect] : []), sd]],
      );
    }),
  };
  const correlations: Table = {
    kind: "table",
    name: "correlations",
    caption: "Correlations of random effects",
    columns: [
      { header: "Group" },
      { header: "Between" },
      { header: "And" },
      { header: "Correlation", format: 3 },
    ],
    rows: groups.flatMap(([name, group]) =>
      group.correlations.map(({ between, correlation }) => [name, ...between, correlation]),
    ),
  };
  const slopes: Table = {
    kind: "table",
    name: "random-slopes",
    caption: "How far each level is from the mean",
    columns: [
      { header: "Group" },
      { header: "Level" },
      { header: "Effect" },
      { header: "Difference", format: 3 },
    ],
    rows: groups.flatMap(([name, group]) =>
      Object.entries(group.slopes).flatMap(([effect, { estimates }]) =>
        estimates.map(({ level, estimate }) => [name, level, effect, estimate]),
      ),
    ),
    preview: 0,
  };
  return [spreads, correlations, slopes].filter(({ rows }) => rows.length > 0);
}
