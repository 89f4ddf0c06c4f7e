import { optionLabel } from "@harmonia/core/authoring";

/** The runs of one setting of a simulation, at one time in one generation. */
export interface RunGroup {
  levels: Record<string, number | string | boolean>;
  generation: number;
  snapshot: number;
  runs: number;
  estimates: Record<string, Record<"mean" | "sd" | "low" | "high", number | null>>;
  diagnostics: Record<string, number>;
}

/** For each setting, the end of its last generation. */
export function finalGroups(groups: readonly RunGroup[]): RunGroup[] {
  const last = groups.at(-1);
  return groups.filter(
    ({ generation, snapshot }) => generation === last?.generation && snapshot === last.snapshot,
  );
}

export function settingLabel({ levels }: RunGroup): string {
  return Object.entries(levels)
    .map(([name, level]) => `${optionLabel(name)} ${level}`)
    .join(", ");
}

/** The measures that share a prefix, each with the rest of its name. */
export function family({ estimates }: RunGroup, prefix: string): [string, string][] {
  return Object.keys(estimates)
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key, key.slice(prefix.length)]);
}
