import type { Block } from "@harmonia/report";

/** The blocks with their prose reworded, as a host does to name options in its own terms. */
export function rewordBlocks(blocks: readonly Block[], reword: (text: string) => string): Block[] {
  return blocks.map((block) => {
    if (block.kind === "notes") return { ...block, items: block.items.map(reword) };
    return block.kind === "paragraph" ? { ...block, text: reword(block.text) } : block;
  });
}
