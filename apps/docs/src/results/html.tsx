import { counted } from "@harmonia/core/authoring";
import type { Block } from "@harmonia/report";
import { blocksToHtml, REPORT_STYLE } from "@harmonia/report/documents";
import { useStyleTag } from "@vueuse/core";
import type { VNode } from "vue";

useStyleTag(REPORT_STYLE, { id: "report-style" });

/** Blocks as the report package sets them, which escapes every name. */
export function Html({ blocks }: { blocks: readonly Block[] }): VNode {
  // A table that scrolls has to be within the keyboard's reach.
  const html = blocksToHtml(blocks.flatMap(shortened)).replaceAll(
    '<div class="scroll"',
    '$& tabindex="0"',
  );
  return <div class="report" innerHTML={html} />;
}

/** A phonotactic tableau may have thousands of candidates, more than a page can lay out in time. */
const MOST_CANDIDATES = 200;

function shortened(block: Block): Block[] {
  if (block.kind !== "tableau" || block.candidates.length <= MOST_CANDIDATES) return [block];
  const more = counted(block.candidates.length - MOST_CANDIDATES, "more candidate");
  return [
    { ...block, candidates: block.candidates.slice(0, MOST_CANDIDATES) },
    { kind: "paragraph", text: `… and ${more}, which the downloads include.` },
  ];
}
