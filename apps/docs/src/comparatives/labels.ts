import { comparativeConstraints, constraintLabel } from "@harmonia/comparatives";
import type { Block } from "@harmonia/report";

const NAME = new RegExp(
  `(?<![\\w-])(?:${comparativeConstraints.map(({ name }) => name).join("|")})(?![\\w-])`,
  "g",
);

/** The page calls each constraint what the paper does, in tables, figures and notes alike. A key gives both names. */
export function withPaperLabels(blocks: Block[]): Block[] {
  const isKey = (block: Block): boolean =>
    block.kind === "table" && block.columns.some(({ header }) => header === "Name");
  return blocks.map((block) => (isKey(block) ? block : (relabelled(block) as Block)));
}

function relabelled(value: unknown): unknown {
  if (typeof value === "string") return value.replace(NAME, constraintLabel);
  if (Array.isArray(value)) return value.map(relabelled);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, relabelled(each)]));
}
