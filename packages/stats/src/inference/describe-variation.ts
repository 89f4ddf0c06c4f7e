import type { Diagnostic } from "@harmonia/core";
import { listNames, owners } from "@harmonia/core/authoring";
import { unitTokens } from "../mixed/predict.js";
import {
  correlationsOf,
  isSingular,
  type NamedTerm,
  sdOf,
  slopesOf,
  varianceDiagnostics,
} from "../mixed/summary.js";
import { formEffects } from "../variation/effects.js";
import { levelsName } from "./clustering.js";
import { termsOf } from "./fitted.js";
import type { GroupEffects } from "./result.js";
import type { Solution } from "./solve.js";

/** What the fit says of each group. */
export function describeRandom(solution: Solution): {
  effects?: Record<string, GroupEffects>;
  diagnostics: Diagnostic[];
} {
  const { data, variation } = solution;
  if (variation.random.length === 0) return { diagnostics: [] };
  const [all, tableauOf] = [termsOf(solution), owners(data.tableauStart)];
  const diagnostics: Diagnostic[] = [];
  const effects = variation.random.map((grouping) => {
    const own = all.filter(([each]) => each.grouping === grouping);
    const [{ forms } = {}, [term] = []] = own.find(([each]) => each.forms) ?? [];
    const slopes = (own.find(([each]) => !each.forms)?.[1] ?? []).map(
      (each, at): NamedTerm => ({
        ...each,
        names: grouping.slopes[at].map((column) => data.constraints[column]),
      }),
    );
    const terms = [...(term ? [{ ...term, names: ["the candidates"] }] : []), ...slopes];
    const unitOf = tableauOf.map((tableau) => grouping.of[tableau]);
    const tokens = unitTokens(data, { units: grouping.levels.length, unitOf });
    const most = tokens.reduce((a, b) => Math.max(a, b));
    diagnostics.push(...varianceDiagnostics(levelsName(grouping), terms, most));
    const sd = term ? sdOf(term, 0) : 0;
    const candidates = Array.from(forms ? formEffects(forms, term) : [], (estimate, at) =>
      forms && tokens[forms.level[at]] > 0
        ? [{ level: grouping.levels[forms.level[at]], form: forms.name[at], estimate }]
        : [],
    ).flat();
    const observed = slopesOf(slopes, grouping.levels).map(([name, slope]) => [
      name,
      { ...slope, estimates: slope.estimates.filter((_, level) => tokens[level] > 0) },
    ]);
    const summary: GroupEffects = {
      sd,
      differenceSd: Math.SQRT2 * sd,
      levels: tokens.filter(Boolean).length,
      candidates,
      slopes: Object.fromEntries(observed),
      correlations: correlationsOf(slopes),
      singular: terms.some(isSingular),
    };
    return [grouping.name, summary];
  });
  return { effects: Object.fromEntries(effects), diagnostics };
}

/** A temperature this many powers of e from 1 makes a grammar all but categorical, or all but random. */
const EXTREME_LOG_TEMPERATURE = 6;

/** Where a covariate takes the grammar somewhere that the user may not expect. */
export function covariateDiagnostics({
  data,
  variation,
  estimate,
  options,
}: Solution): Diagnostic[] {
  const { scales, logTemperature } = variation;
  const negative = [...new Set(scales.flatMap(({ constraints }) => constraints))].filter(
    (column) => {
      const own = scales.filter(({ constraints }) => constraints.includes(column));
      const weightIn = (tableau: number): number =>
        own.reduce(
          (sum, each) => sum + estimate.point[each.column] * each.covariate.values[tableau],
          estimate.point[column],
        );
      return !options.negative && data.tableauWord.some((_, tableau) => weightIn(tableau) < -1e-6);
    },
  );
  const constraints = negative.map((column) => data.constraints[column]);
  const extreme = logTemperature.filter(({ values }, at) =>
    values.some((x) => Math.abs(x * estimate.logTemperature[at]) > EXTREME_LOG_TEMPERATURE),
  );
  const found: Diagnostic[] = [];
  if (negative.length > 0) {
    const message = `With its scale, the weight of ${listNames(constraints)} is below 0 for some of the data, where violating it is then rewarded.`;
    found.push({ kind: "negative-scaled", constraints, message });
  }
  if (extreme.length > 0) {
    const message = `The temperature is extreme for some values of ${listNames(extreme.map(({ name }) => name))}, so its slope is not well estimated. Either those data never vary, or follow no grammar, or the column is far from 0 and needs scale( ).`;
    found.push({ kind: "temperature-extreme", constraints: [], message });
  }
  return found;
}
