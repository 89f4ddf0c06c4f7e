import { optionLabel } from "@harmonia/core/authoring";
import type { Group } from "@harmonia/simulation";

/** For each setting, the end of its last generation. */
export function finalGroups(groups: readonly Group[]): Group[] {
  const last = groups.at(-1);
  return groups.filter(
    ({ generation, snapshot }) => generation === last?.generation && snapshot === last.snapshot,
  );
}

export function settingLabel({ levels }: Group): string {
  return Object.entries(levels)
    .map(([name, level]) => `${optionLabel(name)} ${level}`)
    .join(", ");
}

/** The measures that share a prefix, each with the rest of its name. */
export function family({ estimates }: Group, prefix: string): [string, string][] {
  return Object.keys(estimates)
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key, key.slice(prefix.length)]);
}
