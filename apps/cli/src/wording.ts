import { rewordBlocks } from "@harmonia/analyses";
import { rewordMentions } from "@harmonia/core/authoring";
import type { Block } from "@harmonia/report";

/** A library's message, with the options that it mentions named as flags. */
export function withFlags(text: string): string {
  return rewordMentions(text, (label, value) => (value ? `--${label} ${value}` : `--${label}`));
}

export function blocksWithFlags(blocks: readonly Block[]): Block[] {
  return rewordBlocks(blocks, withFlags);
}
