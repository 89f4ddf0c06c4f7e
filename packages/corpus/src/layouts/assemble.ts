import { type Dataset, datasetBuilder } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import type { Log } from "../problems.js";
import type { Entries } from "./entries.js";
import { type Grouping, indices } from "./group.js";

/** Builds the data set from entries that have been grouped into tableaux. */
export function assemble(
  entries: Entries,
  { start, members, words }: Grouping,
  names: { full: readonly string[]; short?: readonly string[] },
  log: Log,
): Dataset {
  log.settle();
  const { inputs, surfaces, parses, urs, counts } = entries;
  const full = tellApart(names.full, log);
  const builder = datasetBuilder(full, usableShortNames(full, names.short?.map(oneLine) ?? []));
  const cells = cellsOf(entries, members);
  // Where each word is a tableau and each row a surface, the builder would find nothing to match up.
  if (words && parses.length + urs.length === 0) {
    return {
      ...builder.finish(),
      ...cells,
      ...{ words, tableauWord: indices(words.length), tableauStart: start, parses: surfaces },
      ...{ surfaceStart: start, surfaces, counts: counts.view(), rowSurface: members },
      ...{ urStart: start, urs: surfaces, rowUr: members },
    };
  }
  for (let tableau = 0; tableau + 1 < start.length; tableau++) {
    builder.tableau(inputs[members[start[tableau]]]);
    for (let row = start[tableau]; row < start[tableau + 1]; row++) {
      const at = members[row];
      builder.candidate({ surface: surfaces[at], parse: parses[at], ur: urs[at] });
      if (counts.values[at] > 0) builder.observe(surfaces[at], counts.values[at]);
    }
  }
  return { ...builder.finish(), ...cells };
}

type Cells = { rowStart: Int32Array; column: Int32Array; violations: Float64Array };

/** The cells are most of a large file, so they are copied only if rows have moved. */
function cellsOf(entries: Entries, members: Int32Array): Cells {
  const [start, constraint] = [entries.start.view(), entries.constraint.view()];
  const marks = entries.violations.view();
  if (members.every((member, row) => member === row)) {
    return { rowStart: start, column: constraint, violations: marks };
  }
  const rowStart = new Int32Array(start.length);
  const [column, violations] = [new Int32Array(marks.length), new Float64Array(marks.length)];
  let placed = 0;
  members.forEach((member, row) => {
    for (let cell = start[member]; cell < start[member + 1]; cell++) {
      column[placed] = constraint[cell];
      violations[placed++] = marks[cell];
    }
    rowStart[row + 1] = placed;
  });
  return { rowStart, column, violations };
}

/** Grammars go by name, so a second "Max" becomes "Max (2)". */
export function tellApart(written: readonly string[], log: Log): string[] {
  const names = written.map(oneLine);
  const taken = new Set(names);
  const uses = new Map<string, number>();
  const renamed: string[] = [];
  const distinct = names.map((name) => {
    let use = (uses.get(name) ?? 0) + 1;
    while (use > 1 && taken.has(`${name} (${use})`)) use++;
    uses.set(name, use);
    if (use === 1) return name;
    renamed.push(`${name} (${use})`);
    return `${name} (${use})`;
  });
  if (renamed.length > 0) {
    const twice = [...uses].filter(([, count]) => count > 1).map(([name]) => name);
    log.warn(
      "duplicate-constraint",
      `More than one constraint is named ${listNames(twice)}. They are kept apart as ${listNames(renamed)}.`,
      twice,
    );
  }
  return distinct;
}

/** A name is broken over lines only to fit its column. */
function oneLine(name: string): string {
  return name
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(" ")
    .normalize();
}

/** A short name that is missing, or that could mean two constraints, gives way to the full one. */
function usableShortNames(full: readonly string[], short: readonly string[]): string[] {
  const uses = new Map<string, number>();
  full.forEach((name, index) => {
    for (const each of new Set([name, short[index]])) uses.set(each, (uses.get(each) ?? 0) + 1);
  });
  return full.map((name, index) =>
    short[index] && uses.get(short[index]) === 1 ? short[index] : name,
  );
}
