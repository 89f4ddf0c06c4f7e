import { type Dataset, datasetBuilder, listNames } from "@harmonia/core";
import type { Log } from "../problems.js";
import type { Entries } from "./entries.js";

/** Builds the data set from entries that have been grouped into tableaux. */
export function assemble(
  entries: Entries,
  tableaux: readonly (readonly number[])[],
  names: { full: readonly string[]; short?: readonly string[] },
  log: Log,
): Dataset {
  log.settle();
  const { list, start, constraint, violations } = entries;
  const full = tellApart(names.full, log);
  const builder = datasetBuilder(full, usableShortNames(full, names.short?.map(oneLine) ?? []));
  const negated = entries.cells > 0 && !violations.some((marks) => marks > 0);
  if (negated) {
    log.warn(
      "flipped-signs",
      "No violation is positive, so all are negated counts: −1 is read as 1.",
    );
  }
  for (const members of tableaux) {
    builder.tableau(list[members[0]].input);
    for (const member of members) {
      const entry = list[member];
      builder.candidate(entry);
      for (let cell = start[member]; cell < start[member + 1]; cell++) {
        builder.violation(constraint[cell], negated ? -violations[cell] : violations[cell]);
      }
      if (entry.count > 0) builder.observe(entry.surface, entry.count);
    }
  }
  return builder.finish();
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
