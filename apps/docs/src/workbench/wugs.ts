import type { Dataset } from "@harmonia/core";
import type { Inputs } from "../engine/inputs.js";
import { type Grid, widthOf } from "../grid/cells.js";
import { WUG_HEADERS } from "../grid/wug-headers.js";
import { stemOf } from "../ui/text.js";
import { dataInputs } from "../work/inputs.js";
import type { Work } from "../work/work.js";

/** Lays wug words out under these constraints. A column that has marks stays, whatever its name. */
export function alignWugs(wugs: Grid, constraints: readonly string[]): Grid {
  const [header = [], ...rows] = wugs;
  const own = Array.from({ length: widthOf(wugs) }, (_, at) => at).slice(WUG_HEADERS.length);
  const byName = new Map(own.map((at) => [header[at], at]));
  const known = constraints.map((name) => byName.get(name) ?? -1);
  const taken = new Set(known);
  const strays = own.filter((at) => !taken.has(at) && rows.some((row) => row[at]));
  const order = [...WUG_HEADERS.keys(), ...known, ...strays];
  return [
    [...WUG_HEADERS, ...constraints, ...strays.map((at) => header[at] ?? "")],
    ...rows.map((row) => order.map((at) => row[at] ?? "")),
  ];
}

/** Whether an edit has left the first three columns where they were. */
export function keepsHeaders([header = []]: Grid): boolean {
  return WUG_HEADERS.every((name, at) => header[at]?.trim().toLowerCase() === name.toLowerCase());
}

/** The constraints whose violations are typed. The others are counted from their definitions. */
export function typedConstraints(data: Dataset): Pick<Dataset, "constraints" | "shortNames"> {
  const isTyped = (_: string, column: number): boolean => !data.declarations?.[column]?.definition;
  return {
    constraints: data.constraints.filter(isTyped),
    shortNames: data.shortNames.filter(isTyped),
  };
}

/** The wug words as a file, with the work's definitions of constraints. Undefined if there are none. */
export function wugInputs(work: Work, data: Dataset): Inputs | undefined {
  const [header, ...rows] = alignWugs(work.wugs, typedConstraints(data).constraints);
  if (!rows.some((row) => row.some(Boolean))) return undefined;
  // A blank input means "the same", whether or not those above it were repeated.
  let input = "";
  const filled = rows.map(([own, ...rest]) => {
    input = own || input;
    return [rest.some(Boolean) ? input : own, ...rest];
  });
  // Bare inputs are for GEN to supply with candidates.
  const width = rows.some((row) => row.slice(1).some(Boolean)) ? header.length : 1;
  const grid = [header, ...filled].map((row) => row.slice(0, width));
  const { constraints = "", features = "", pattern = "" } = work.forms.reading ?? {};
  const forms = { reading: { constraints, features, pattern } };
  return dataInputs({ name: `${stemOf(work.name)}-wugs`, grid, wugs: [], forms });
}
