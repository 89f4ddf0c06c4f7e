import { rewordMentions } from "@harmonia/core/authoring";
import type { Block } from "@harmonia/report";

/** A library's message, with the options that it mentions named as flags. */
export function withFlags(text: string): string {
  return rewordMentions(text, (label, value) => (value ? `--${label} ${value}` : `--${label}`));
}

export function blocksWithFlags(blocks: readonly Block[]): Block[] {
  return blocks.map((block) => {
    if (block.kind === "notes") return { ...block, items: block.items.map(withFlags) };
    return block.kind === "paragraph" ? { ...block, text: withFlags(block.text) } : block;
  });
}
