import type { Diagnostic } from "@harmonia/core";
import { counted, formatCount, listNames } from "@harmonia/core/authoring";
import type { Frame } from "./frame.js";
import type { Response } from "./response.js";

export function repeatedPredictors(
  repeats: ReadonlyMap<number, number[]>,
  nameOf: (column: number) => string,
): Diagnostic[] {
  return [...repeats].map(([column, earlier]) => {
    const [name, others] = [nameOf(column), earlier.map(nameOf)];
    return others.length === 0
      ? {
          kind: "inert",
          constraints: [name],
          message: `"${name}" is 0 in every row that has tokens, so it has no coefficient.`,
        }
      : {
          kind: "confounded",
          constraints: [...others, name],
          message: `"${name}" can be computed from ${listNames(others)}, so its effect cannot be told apart and it has no coefficient.`,
        };
  });
}

export function separation(names: string[], rows: number): Diagnostic[] {
  if (names.length === 0) return [];
  const [verb, whose] =
    names.length > 1
      ? ["together separate", "their coefficients grow"]
      : ["separates", "its coefficient grows"];
  const message = `${listNames(names)} ${verb} the outcomes: ${formatCount(rows)} of the rows can be predicted without error, so ${whose} without bound. The size shown is arbitrary and has no standard error, but a likelihood-ratio test (drop-one) still holds.`;
  return [{ kind: "unbounded", constraints: names, message }];
}

/** Pearson's X² is remarked on at this many times its degrees of freedom, if it has enough. */
const OVERDISPERSED = 3;
const FEWEST_DEGREES = 10;

/** Counts that vary far more than chance allows make every standard error too small. */
export function overdispersion(
  { successes, failures }: Response,
  fitted: Float64Array,
  parameters: number,
): Diagnostic[] {
  let [pearson, rows] = [0, 0];
  fitted.forEach((p, row) => {
    const tokens = successes[row] + failures[row];
    // Pearson's statistic means little where either outcome is expected less than once.
    if (tokens * Math.min(p, 1 - p) < 1) return;
    pearson += (successes[row] - tokens * p) ** 2 / (tokens * p * (1 - p));
    rows++;
  });
  const degrees = rows - parameters;
  if (degrees < FEWEST_DEGREES || pearson < OVERDISPERSED * degrees) return [];
  const message = `The counts vary ${(pearson / degrees).toFixed(1)} times as much as the model allows, so its standard errors are too small. If each row is a word, add a random intercept for it, as in (1 | word).`;
  return [{ kind: "overdispersed", constraints: [], message }];
}

export function droppedRows(count: number): Diagnostic[] {
  if (count === 0) return [];
  const message = `${counted(count, "row was", "rows were")} left out for missing values.`;
  return [{ kind: "missing", constraints: [], message }];
}

/** Case can be contrastive in a transcription, so such levels are kept apart, but may be slips. */
export function similarLevels({ columns }: Frame): Diagnostic[] {
  return [...columns].flatMap(([name, { levels = [] }]) => {
    const spellings = new Map<string, string>();
    for (const level of levels) {
      const key = level
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[.,;]$/, "");
      const other = spellings.get(key);
      spellings.set(key, level);
      if (other === undefined) continue;
      const message = `In the column "${name}", "${other}" and "${level}" count as different. If they are the same, spell them alike.`;
      return [{ kind: "similar-levels", constraints: [name], message }];
    }
    return [];
  });
}
