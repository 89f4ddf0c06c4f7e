import { InputError } from "@harmonia/core";

/** Shard `index` of `of`, counted from 1, takes every `of`th job. */
export interface Shard {
  index: number;
  of: number;
}

export const WHOLE: Shard = { index: 1, of: 1 };

export function parseShard(text: string): Shard {
  const [, index, of] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= of) return { index, of };
  throw new InputError(`A shard looks like 2/8, and counts from 1. "${text}" is not one.`);
}

export function shardSize({ index, of }: Shard, jobs: number): number {
  return Math.floor((jobs + of - index) / of);
}

/** The number in the whole study of a shard's job. Both count from 0. */
export function jobAt({ index, of }: Shard, position: number): number {
  return position * of + index - 1;
}
