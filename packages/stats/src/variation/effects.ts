import { type Dataset, InputError } from "@harmonia/core";
import { owners } from "@harmonia/core/authoring";
import { MOST_CORRELATED, type RandomGroup, type TermEstimate } from "../mixed/groups.js";
import type { RandomGrouping } from "./groupings.js";

/** A grouping's random effects, row by row, as the mixed model takes them. */
export interface Effects extends RandomGroup {
  grouping: RandomGrouping;
  /** For effects on the candidates. Otherwise the terms are the grouping's slopes. */
  forms?: Forms;
}

/** Each form of each level, and how its effect on harmony follows from that of a unit. */
export interface Forms {
  level: Int32Array;
  name: readonly string[];
  unit: Int32Array;
  times: Float64Array;
}

export function effectsOf(
  data: Dataset,
  groupings: readonly RandomGrouping[],
  labels?: readonly string[],
): Effects[] {
  const tableauOf = owners(data.tableauStart);
  return groupings.flatMap((grouping) => {
    const levelOf = tableauOf.map((tableau) => grouping.of[tableau]);
    const found: Effects[] = [];
    if (grouping.candidates) {
      const nameOf = (row: number): string =>
        labels?.[row - data.tableauStart[tableauOf[row]]] ?? data.surfaces[data.rowSurface[row]];
      const forms = grouping.byWord
        ? { formOf: data.rowUr, level: owners(data.urStart), name: data.urs }
        : formsByName(levelOf, nameOf);
      found.push({ grouping, ...candidateEffects(forms, grouping.levels.length) });
    }
    if (grouping.slopes.some(({ length }) => length > MOST_CORRELATED)) {
      throw new InputError(
        `At most ${MOST_CORRELATED} weights can be correlated. Write || in place of |, or list fewer.`,
      );
    }
    const terms = grouping.slopes.map((term) => term.map((column) => violationsOf(data, column)));
    const twin =
      found.length > 0 ? terms.flat().findIndex((marks) => actsAlike(data, marks, found[0])) : -1;
    if (twin >= 0) {
      throw new InputError(
        `With two candidates, letting "${data.constraints[grouping.slopes.flat()[twin]]}" vary by ${grouping.name} is the same as an effect on the candidates. Keep only one of the two.`,
      );
    }
    if (terms.length > 0)
      found.push({ grouping, units: grouping.levels.length, unitOf: levelOf, terms });
    return found;
  });
}

/** Each form's likeliest effect on its harmony. */
export function formEffects(
  { unit, times }: Forms,
  { effects: [own] }: TermEstimate,
): Float64Array {
  return times.map((by, form) => by * own[unit[form]] + 0);
}

type Listed = Pick<Forms, "level" | "name"> & { formOf: Int32Array };

/**
 * Only the difference between two forms' effects matters. So where no level has more, one effect a
 * level gives the same model, at half the size.
 */
function candidateEffects(
  { formOf, level, name }: Listed,
  levels: number,
): Omit<Effects, "grouping"> {
  const seen = new Int32Array(levels);
  const place = level.map((each) => seen[each]++);
  const paired = seen.every((forms) => forms <= 2);
  const unit = paired ? level : level.map((_, form) => form);
  const times = Float64Array.from(place, (at) => (paired ? (at ? -1 : 1) * Math.SQRT1_2 : 1));
  return {
    units: paired ? levels : level.length,
    unitOf: formOf.map((form) => unit[form]),
    terms: [[new Float64Array(formOf.length).map((_, row) => -times[formOf[row]])]],
    forms: { level, name, unit, times },
  };
}

/** True if some violations do just what the effects on two candidates do. */
function actsAlike(
  { tableauStart }: Dataset,
  marks: Float64Array,
  { terms: [[sides]] }: Effects,
): boolean {
  const ratios = new Set<number>();
  for (let tableau = 0; tableau + 1 < tableauStart.length; tableau++) {
    const first = tableauStart[tableau];
    for (let row = first + 1; row < tableauStart[tableau + 1]; row++)
      if (marks[row] !== marks[first] || sides[row] !== sides[first])
        ratios.add((marks[row] - marks[first]) / (sides[row] - sides[first]));
  }
  return ratios.size === 1 && [...ratios].every((ratio) => ratio !== 0 && Number.isFinite(ratio));
}

function formsByName(levelOf: Int32Array, nameOf: (row: number) => string): Listed {
  const known: Map<string, number>[] = [];
  const [level, name]: [number[], string[]] = [[], []];
  const formOf = levelOf.map((each, row) => {
    known[each] ??= new Map();
    const form = known[each].get(nameOf(row)) ?? level.length;
    if (form < level.length) return form;
    known[each].set(nameOf(row), form);
    level.push(each);
    name.push(nameOf(row));
    return form;
  });
  return { formOf, level: Int32Array.from(level), name };
}

function violationsOf({ rowStart, column, violations }: Dataset, wanted: number): Float64Array {
  const marks = new Float64Array(rowStart.length - 1);
  for (let row = 0; row < marks.length; row++) {
    for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++)
      if (column[cell] === wanted) marks[row] = violations[cell];
  }
  return marks;
}
