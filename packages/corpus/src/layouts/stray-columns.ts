import { type Log, quote } from "../problems.js";
import { cellAt } from "../sheets/sheet.js";
import type { Entries } from "./entries.js";
import type { Grouping } from "./group.js";
import { harmoniesAmong } from "./harmonies.js";
import { isUnnamed, namesConstraint, namesCounts, namesResult, namesWinners } from "./headers.js";
import type { Plan } from "./plan.js";
import {
  type Column,
  flatten,
  isWhole,
  largest,
  type Relation,
  relationToCounts,
  sum,
  varies,
} from "./relations.js";

/** A relation that holds in this many rows, spread over the sheet, is taken to hold in all. */
const SAMPLE_ROWS = 400;
/** Results stand before or after the constraints, and no sheet has more of them than this. */
const MOST_RESULTS = 16;

/**
 * The columns to leave out, as they follow from the counts or the other columns. A constraint may
 * do so too, so a column is in doubt unless its name, its neighbours or a row of weights agree.
 */
export function strayColumns(
  entries: Entries,
  tableaux: Grouping,
  { names, lacksWeight }: { names: string[]; lacksWeight(at: number): boolean },
  plan: Plan,
  log: Log,
): Set<number> {
  const { counts, columns } = sampleOf(entries, tableaux, names.length);
  const flat = columns.map(flatten);
  const tested = [...names.keys()].filter(
    (at) =>
      (at < MOST_RESULTS || at >= names.length - MOST_RESULTS) &&
      flat[at].some(Boolean) &&
      !names[at].startsWith("*"),
  );
  const found = new Map<number, Relation>();
  for (const at of tested) {
    // Marks of 0, 1 and 2 are most columns, and fall into any pattern by chance.
    if (flat[at].every((value) => value === 0 || value === 1 || value === 2)) continue;
    const relation = relationToCounts(columns[at], counts);
    if (relation) found.set(at, relation);
  }
  const isNamed = (at: number): boolean => namesResult(names[at] ?? "");
  const isOpen = (at: number): boolean => !found.has(at);
  for (const at of harmoniesAmong(
    tested.filter(isOpen),
    [...names.keys()].filter(isOpen),
    columns,
    flat,
    names,
  ))
    found.set(at, { why: "follows from a weighted sum of the other columns" });
  const plain = [...names.keys()].filter((at) => isOpen(at) && isWhole(flat[at]));
  for (const at of tested.filter(isOpen)) {
    const followsResult = found.has(at - 1) && !isWhole(flat[at - 1]);
    if (isWhole(flat[at]) ? isNamed(at) && lacksWeight(at) : isNamed(at) || followsResult)
      found.set(at, UNEXPLAINED);
    else if (!namesConstraint(names[at]) && (at === 0 || at >= (plain.at(-1) ?? 0))) {
      const others = plain.filter((other) => other !== at).map((other) => columns[other]);
      const why = oddness(columns[at], counts, others, [
        names[at],
        cellAt(plan.names, plan.columns.count),
      ]);
      if (why) found.set(at, { why });
    }
  }

  const strays = new Set<number>();
  const hasOutput = [...found.values()].some(({ kind }) => kind === "output");
  for (const [at, { why, kind }] of [...found].sort(([a], [b]) => a - b)) {
    const inCompany = !isWhole(flat[at]) && (found.has(at - 1) || found.has(at + 1));
    const isVouched = lacksWeight(at) || (hasOutput && inCompany && why !== UNEXPLAINED.why);
    // H, P and Z are constraints' names too.
    const isPlainly =
      isNamed(at) &&
      (names[at].length > 1 || plan.layout === "typed" || isNamed(at + 1) || !isWhole(flat[at]));
    if (
      !log.asWritten &&
      (kind === "repeat" || isPlainly || (isVouched && (isNamed(at) || !isWhole(flat[at]))))
    ) {
      strays.add(at);
    } else {
      log.doubt({
        cause: `The column ${quote(names[at])} ${why}, so it may not be a constraint.`,
        cure: "If it is not, remove it, or put it in place of the frequencies if it holds them.",
      });
    }
  }
  const list = [...strays].map((at) => `${quote(names[at])} ${found.get(at)?.why}`).join("; ");
  if (list) log.warn("ignored-columns", `Not read as constraints: ${list}.`);
  return strays;
}

const UNEXPLAINED: Relation = { why: "has the name or the place of a result" };

/** Why a column that follows from nothing is still unlike violations. `header` is the frequencies'. */
function oddness(
  column: Column,
  counts: Column,
  others: Column[],
  [name, header]: string[],
): string | undefined {
  const [values, tokens] = [column.flat(), counts.flat()];
  if (others.length === 0 || values.length === column.length) return undefined;
  if (!isUnnamed(header) && name.length > 1 && namesCounts(name))
    return "is named as frequencies are";
  if (!varies(column) && (!isWhole(values) || largest(values) >= 10))
    return "is the same throughout each tableau";
  const isPositive = (each: Column): boolean => each.flat().some((value) => value > 0);
  if (!isWhole(values))
    return !isPositive(column) &&
      others.some(isPositive) &&
      values.filter(Boolean).length > values.length / 2
      ? "is negative, as log-likelihoods are"
      : undefined;
  const most = largest(others.map((other) => largest(flatten(other))));
  const winners = counts.map((each) => each.indexOf(largest(each)));
  const winnersLead =
    tokens.some(Boolean) &&
    column.every((each, at) => each[winners[at]] === largest(each) && each.some(Boolean));
  // Under such a header, the column that was taken for the frequencies may be something else.
  const unsure = namesWinners(header) || !(isUnnamed(header) || namesCounts(header));
  const isLarge = largest(values) >= Math.max(10, (unsure && largest(tokens) <= 3 ? 3 : 6) * most);
  if (isLarge || (unsure && winnersLead && largest(tokens) === 1 && largest(values) > most))
    return "has numbers as large as frequencies";
  // A constraint may be against every winner, as Max is where deletion always wins. They are then alike.
  const profiles = new Set(winners.map((row, at) => others.map((other) => other[at][row]).join()));
  const chance = counts.reduce((product, each) => product / each.length, 1);
  const marksWinners = winnersLead && column.every((each) => sum(each) === 1);
  return marksWinners && profiles.size > 1 && chance < 0.15
    ? "marks just the commonest candidates"
    : undefined;
}

function sampleOf(
  entries: Entries,
  { start, members }: Grouping,
  constraints: number,
): { counts: Column; columns: Column[] } {
  const counts: Column = [];
  const columns = Array.from({ length: constraints }, (): Column => []);
  const size = Math.min(SAMPLE_ROWS, 10 + (SAMPLE_ROWS * SAMPLE_ROWS) / constraints);
  const step = Math.ceil(members.length / size);
  for (let tableau = 0, taken = 0; tableau + 1 < start.length && taken <= size; tableau += step) {
    const rows = Array.from(members.subarray(start[tableau], start[tableau + 1]).subarray(0, size));
    taken += rows.length;
    const last = counts.push(rows.map((entry) => entries.counts.values[entry])) - 1;
    for (const column of columns) column.push(rows.map(() => 0));
    rows.forEach((entry, row) => {
      for (const [column, marks] of entries.cells(entry)) columns[column][last][row] = marks;
    });
  }
  return { counts, columns };
}
