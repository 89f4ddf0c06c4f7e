import { type Grid, widthOf } from "../grid/cells.js";

const LEAD = ["Input", "Output", "Frequency"];

/** Lays wug words out under these constraints. A column that has marks stays, whatever its name. */
export function alignWugs(wugs: Grid, constraints: readonly string[]): Grid {
  const [header = [], ...rows] = wugs;
  const own = Array.from({ length: widthOf(wugs) }, (_, at) => at).slice(LEAD.length);
  const byName = new Map(own.map((at) => [header[at], at]));
  const known = constraints.map((name) => byName.get(name) ?? -1);
  const taken = new Set(known);
  const strays = own.filter((at) => !taken.has(at) && rows.some((row) => row[at]));
  const order = [...LEAD.keys(), ...known, ...strays];
  return [
    [...LEAD, ...constraints, ...strays.map((at) => header[at] ?? "")],
    ...rows.map((row) => order.map((at) => row[at] ?? "")),
  ];
}

/** Whether an edit has left the first three columns where they were. */
export function keepsHeaders([header = []]: Grid): boolean {
  return LEAD.every((name, at) => header[at]?.trim().toLowerCase() === name.toLowerCase());
}
