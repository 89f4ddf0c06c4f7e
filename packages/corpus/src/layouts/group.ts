import { type Log, quote } from "../problems.js";
import type { Entry } from "./entries.js";

/** Divides rows into tableaux, each a list of indices into the entries. */
export function groupEntries(entries: readonly Entry[], log: Log): number[][] {
  if (entries[0].input === "") {
    log.refuse({
      row: entries[0].row,
      cause: "The first candidate has no input.",
      cure: "Write the input beside it.",
    });
  }
  const outlined = entries.some(({ input }) => input === "");
  return outlined ? byOpenings(entries) : byRuns(entries, log);
}

/** Where continuation cells are blank, an input opens a tableau, unless that part is filled down. */
function byOpenings(entries: readonly Entry[]): number[][] {
  const tableaux: number[][] = [];
  let seen = new Set<string>();
  entries.forEach((entry, index) => {
    const { input } = entry;
    const filledDown =
      input === entries[index - 1]?.input &&
      (seen.size > 1 || entries[index + 1]?.input !== "") &&
      !seen.has(keyOf(entry));
    if (input !== "" && !filledDown) {
      tableaux.push([]);
      seen = new Set();
    }
    if (input !== "") seen.add(keyOf(entry));
    tableaux[tableaux.length - 1].push(index);
  });
  return tableaux;
}

/** Where inputs are filled down, a tableau is a run of one input in which no candidate repeats. */
function byRuns(entries: readonly Entry[], log: Log): number[][] {
  const tableaux: number[][] = [];
  const latest = new Map<string, { members: number[]; keys?: Set<string> }>();
  const odd: Entry[] = [];
  for (let index = 0; index < entries.length; ) {
    const { input } = entries[index];
    const members: number[] = [];
    const keys = new Set<string>();
    while (entries[index]?.input === input && keys.size < keys.add(keyOf(entries[index])).size) {
      members.push(index++);
    }
    const next = entries[index];
    if (
      next?.input === input &&
      (members.length === 1 || keyOf(next) !== keyOf(entries[members[0]]))
    ) {
      odd.push(next);
    }
    const earlier = latest.get(input);
    if (earlier) {
      earlier.keys ??= new Set(earlier.members.map((member) => keyOf(entries[member])));
      const known = earlier.keys;
      if (![...keys].some((key) => known.has(key))) {
        for (const member of members) earlier.members.push(member);
        for (const key of keys) known.add(key);
        log.assume("An input that comes back with only new candidates continues its tableau.");
        continue;
      }
    }
    latest.set(input, { members });
    tableaux.push(members);
  }
  if (odd.length > 0) {
    const [{ surface, input, row }] = odd;
    const others = odd.length > 1 ? ` The same goes for ${odd.length - 1} more rows.` : "";
    log.warn(
      "duplicate-candidate",
      `Row ${row} repeats the candidate ${quote(surface)} of ${quote(input)}, and so opens another tableau. If it is a duplicate, remove it.${others}`,
    );
  }
  return tableaux;
}

function keyOf({ surface, parse, ur }: Entry): string {
  return parse === undefined && ur === undefined
    ? surface
    : `${surface}\0${parse ?? ""}\0${ur ?? ""}`;
}
