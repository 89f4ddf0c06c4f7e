import { type Log, quote } from "../problems.js";
import { cellAt } from "../sheets/sheet.js";
import type { Entries } from "./entries.js";
import type { Grouping } from "./group.js";
import { isUnnamed, namesConstraint, namesCounts, namesResult, namesWinners } from "./headers.js";
import type { Plan } from "./plan.js";
import {
  type Column,
  isWhole,
  largest,
  type Relation,
  relationToCounts,
  roundingOf,
  Span,
  sum,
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
  const flat = columns.map((column) => column.flat());
  const tested = [...names.keys()].filter(
    (at) =>
      (at < MOST_RESULTS || at >= names.length - MOST_RESULTS) &&
      flat[at].some(Boolean) &&
      !names[at].startsWith("*"),
  );
  const found = new Map<number, Relation>();
  for (const at of tested) {
    const relation = relationToCounts(columns[at], counts);
    if (relation) found.set(at, relation);
  }
  const isNamed = (at: number): boolean => namesResult(names[at] ?? "");
  const plain = [...names.keys()].filter((at) => !found.has(at) && isWhole(flat[at]));
  const sizes = flat.map((values) => sum(values.map(Math.abs)));

  // A harmony has a value wherever there are marks, and is fractional or larger than all of them.
  const harmonies = tested.filter((at) => {
    const others = plain.filter((other) => other !== at && !isNamed(other));
    if (found.has(at) || others.length === 0) return false;
    const varies = columns[at].some((values) => values.some((value) => value !== values[0]));
    const rest = others.filter((other) => sizes[other] !== sizes[at]).map((other) => sizes[other]);
    if (
      !isNamed(at) &&
      !(varies && (!isWhole(flat[at]) || (rest.length > 1 && sizes[at] >= sum(rest))))
    )
      return false;
    const marked = [...flat[at].keys()].filter((row) => others.some((other) => flat[other][row]));
    return marked.filter((row) => flat[at][row]).length > 0.6 * marked.length;
  });
  const span = new Span();
  const rows = [...(flat[0] ?? []).keys()];
  for (const at of harmonies.length > 0 && names.length < SAMPLE_ROWS ? names.keys() : []) {
    if (!found.has(at) && !harmonies.includes(at)) span.add(flat[at]);
  }
  for (const at of harmonies.toSorted((a, b) => +isWhole(flat[b]) - +isWhole(flat[a]))) {
    const [values, rounding] = [flat[at], roundingOf(flat[at])];
    const isExponent =
      values.every((value) => value >= 0) &&
      !isWhole(values) &&
      span.has(
        values.map((value) => Math.log(value || rounding)),
        values.map((value) => (value ? (2 * rounding) / value : 10)),
      );
    const isSum = span.has(
      values,
      values.map((value) => (value ? rounding : 1e-6)),
    );
    // With no more rows than constraints, any column is a weighted sum of the others.
    const isTelling =
      rows.filter((row) => values[row]).length > span.basis.length ||
      isNamed(at) ||
      (!isWhole(values) && span.basis.length > 1 && at >= span.basis.length);
    if (isSum && isTelling)
      found.set(at, { why: "follows from a weighted sum of the other columns" });
    else if (isExponent && isTelling)
      found.set(at, { why: "is e to a weighted sum of the other columns" });
    else span.add(values);
  }
  for (const at of tested) {
    if (found.has(at)) continue;
    const others = plain
      .filter((other) => other !== at && !found.has(other))
      .map((other) => columns[other]);
    const followsResult = found.has(at - 1) && !isWhole(flat[at - 1]);
    if (isWhole(flat[at]) ? isNamed(at) && lacksWeight(at) : isNamed(at) || followsResult)
      found.set(at, UNEXPLAINED);
    else if (!namesConstraint(names[at]) && (at === 0 || at === plain.at(-1))) {
      const why = likenessToCounts(
        columns[at],
        counts,
        others,
        cellAt(plan.names, plan.columns.count),
      );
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

/** Why a column of whole numbers looks more like frequencies, or a mark on the winner, than violations. */
function likenessToCounts(
  column: Column,
  counts: Column,
  others: Column[],
  header: string,
): string | undefined {
  const [values, tokens] = [column.flat(), counts.flat()];
  if (!isWhole(values) || others.length === 0 || !tokens.some(Boolean)) return undefined;
  const most = largest(others.map((other) => largest(other.flat())));
  const winners = counts.map((each) => each.indexOf(largest(each)));
  const varies = column.some((each) => each.some((value) => value !== each[0]));
  const winnersLead = column.every(
    (each, at) => each[winners[at]] === largest(each) && each.some(Boolean),
  );
  // Under such a header, the column that was taken for the frequencies may be something else.
  const unsure = namesWinners(header) || !(isUnnamed(header) || namesCounts(header));
  const isLarge = largest(values) >= Math.max(10, (unsure && largest(tokens) <= 3 ? 3 : 6) * most);
  if (
    varies &&
    (isLarge || (unsure && winnersLead && largest(tokens) === 1 && largest(values) > most))
  )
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
