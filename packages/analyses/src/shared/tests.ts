import { type Cell, type Column, formatCell } from "@harmonia/report";
import type { ConstraintTest, Overdispersion } from "@harmonia/stats";

/** The columns of some likelihood-ratio tests. A one-sided p is always labelled as one. */
export function testColumns(
  tests: readonly ConstraintTest[],
  overdispersed: boolean,
  withDegrees = false,
): { columns: Column[]; cells(test?: ConstraintTest): Cell[] } {
  const oneSided = tests.filter((test) => test.oneSided).length;
  const mixed = oneSided > 0 && oneSided < tests.length;
  const all: [boolean, Column, (test: ConstraintTest) => Cell][] = [
    [true, { header: "χ²" }, (test): Cell => test.chiSquare],
    [withDegrees, { header: "df", format: 0 }, (test): Cell => test.degrees],
    [
      overdispersed || tests.some(({ inflation }) => inflation > 1),
      { header: "Adjusted χ²" },
      (test): Cell => test.chiSquare / test.inflation,
    ],
    [
      true,
      { header: oneSided > 0 && !mixed ? "One-sided p" : "p", format: "p" },
      (test): Cell => test.p,
    ],
    [mixed, { header: "Test" }, (test): Cell => (test.oneSided ? "one-sided" : "two-sided")],
  ];
  const shown = all.filter(([wanted]) => wanted);
  return {
    columns: shown.map(([, column]) => column),
    cells: (test?: ConstraintTest): Cell[] => shown.map(([, , cell]) => (test ? cell(test) : null)),
  };
}

/** A sentence to follow others, or nothing. */
export function overdispersionMethods(found: Overdispersion | null): string {
  if (!found) return "";
  return ` The data were overdispersed (X²/df = ${formatCell(found.pearson, 1)}), so variances and likelihood ratios were adjusted for clustering by ${found.by} (Williams 1982; Rao and Scott 1984), with t and F on ${formatCell(found.degrees, 0)} degrees of freedom.`;
}
