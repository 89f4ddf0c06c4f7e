import { counted } from "@harmonia/core/authoring";
import type { Block } from "@harmonia/report";

export const MOST_CANDIDATES = 100;

/**
 * A phonotactic tableau has thousands of candidates, and laying them all out would freeze the page.
 * A long one keeps the winners, then the first of the rest, among those that match any search.
 */
export function shortened(block: Block, matches?: (label: string) => boolean): Block[] {
  if (block.kind !== "tableau" || block.candidates.length <= MOST_CANDIDATES) return [block];
  const found = matches ? block.candidates.filter(({ label }) => matches(label)) : [];
  const candidates = (found.length > 0 ? found : block.candidates)
    .toSorted((a, b) => Number(b.winner) - Number(a.winner))
    .slice(0, MOST_CANDIDATES);
  const text = `Showing ${candidates.length} of ${counted(block.candidates.length, "candidate")}, winners first. Downloads have them all.`;
  return [
    { kind: "paragraph", text },
    { ...block, candidates },
  ];
}
