import type { Block } from "@harmonia/report";
import { blocksToHtml, REPORT_STYLE } from "@harmonia/report/documents";
import { useStyleTag } from "@vueuse/core";
import type { VNode } from "vue";

useStyleTag(REPORT_STYLE, { id: "report-style" });

/** Blocks as the report package sets them, which escapes every name. */
export function Html({ blocks }: { blocks: readonly Block[] }): VNode {
  // A table that scrolls has to be within the keyboard's reach.
  const html = blocksToHtml(blocks).replaceAll('<div class="scroll"', '$& tabindex="0"');
  return <div class="report" innerHTML={html} />;
}
