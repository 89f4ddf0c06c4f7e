import { InputError } from "@harmonia/core";
import { listNames, mention } from "@harmonia/core/authoring";
import { asFactor, type Factor, type Variable, withLevels } from "./variables.js";

export const levelsOption = {
  kind: "list",
  help: "COLUMN=A,B,C: treat a column as these levels, the first being the reference",
} as const;

/** Column → its levels. A list may also be JSON, for levels with commas in them. */
export function readLevels(specs: readonly string[] = []): Map<string, string[]> {
  return new Map(
    specs.map((spec) => {
      const [, column, list] = /^(.+?)=(.+)$/s.exec(spec.normalize()) ?? [];
      if (!list) throw new InputError(`Give ${mention("levels")} as COLUMN=A,B,C, not "${spec}".`);
      return [column.trim(), [...new Set(splitList(list).map((level) => level.trim()))]];
    }),
  );
}

function splitList(list: string): string[] {
  try {
    return list.startsWith('["') ? JSON.parse(list).map(String) : list.split(",");
  } catch {
    throw new InputError(`The levels ${list} begin like a JSON list, but are not one.`);
  }
}

/** A column with the levels that the user listed for it. */
export function ordered(column: string, variable: Variable, levels: string[]): Factor {
  const found = asFactor(variable);
  const left = found.levels.filter((level) => !levels.includes(level));
  if (left.length === 0) return withLevels(found, levels);
  throw new InputError(`For "${column}", ${mention("levels")} leaves out ${listNames(left)}.`);
}
