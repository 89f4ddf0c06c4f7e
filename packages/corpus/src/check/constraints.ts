import { type Dataset, type Diagnostic, forEachDifference } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { namesResult } from "../layouts/headers.js";

/** Likely mistakes in the columns. */
export function checkConstraints(data: Dataset): Diagnostic[] {
  const names = data.constraints;
  // Two sums with unrelated factors fingerprint a column's differences between neighbouring rows.
  const [first, second] = [0, 1].map(() => new Float64Array(names.length));
  const active = new Uint8Array(names.length);
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    for (let row = data.tableauStart[tableau] + 1; row < data.tableauStart[tableau + 1]; row++) {
      const [a, b] = [Math.sin(row), Math.cos(Math.sqrt(row))];
      forEachDifference(data, row, row - 1, (column, difference) => {
        active[column] = 1;
        first[column] += a * difference;
        second[column] += b * difference;
      });
    }
  }
  const twins = new Map<string, string[]>();
  names.forEach((name, column) => {
    const key = `${first[column]} ${second[column]}`;
    if (active[column]) (twins.get(key) ?? twins.set(key, []).get(key))?.push(name);
  });
  const negative = new Set(data.column.filter((_, cell) => data.violations[cell] < 0));

  const tell = (
    kind: string,
    constraints: string[],
    say: (list: string) => string,
  ): Diagnostic[] =>
    constraints.length === 0 ? [] : [{ kind, constraints, message: say(listNames(constraints)) }];
  return [
    ...tell(
      "inert",
      names.filter((_, column) => !active[column]),
      (list) =>
        `No two candidates of a tableau differ on ${list}, so the data say nothing about the weight.`,
    ),
    ...[...twins.values()].flatMap((group) =>
      tell(
        "confounded",
        group.length > 1 ? group : [],
        (list) =>
          `${list} prefer the same candidates by the same amounts, so only their summed weight matters.`,
      ),
    ),
    ...tell(
      "mixed-signs",
      names.filter((_, column) => negative.has(column)),
      (list) =>
        `The negative violations of ${list} are rewards. If they are penalties, remove the minus signs.`,
    ),
    ...tell(
      "result-column",
      names.filter((name) => name.length > 1 && namesResult(name)),
      (list) =>
        `What stands under ${list} is read as violations. If it is a result, remove the column.`,
    ),
  ];
}
