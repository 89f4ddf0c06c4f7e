import type { Column } from "@harmonia/report";

/** A confidence level in full, since 99.9% must not round to 100%. */
export function levelLabel(level: number): string {
  return `${Number((100 * level).toPrecision(6))}%`;
}

export function intervalColumns(level: number): Column[] {
  return [
    { header: `${levelLabel(level)} from`, format: 3 },
    { header: "to", format: 3 },
  ];
}
