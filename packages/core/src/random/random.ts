import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A source of random bits. One seed gives one stream in Node, in a worker and in a browser. */
export interface Random {
  /** A signed 32-bit integer. */
  next(): number;
}

/**
 * Any whole numbers make a seed: `createRandom(seed, run)` gives each run a stream of its own.
 *
 * @example
 * const random = createRandom(1);
 */
export function createRandom(...seed: number[]): Random {
  // The generator's own seeding starts neighbouring seeds on similar streams, so hash them apart.
  const halves = seed.flatMap((part) => [part | 0, Math.floor(part / 2 ** 32) | 0]);
  const state = [1, 2, 3, 4].map((lane) =>
    halves.reduce((hash, half) => scramble(hash + half), scramble(lane)),
  );
  return xoroshiro128plusFromState(state);
}

/** MurmurHash3's finaliser. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Uniform between 0 and 1, and never either, so its logarithm is finite. */
export function uniform(random: Random): number {
  return ((random.next() >>> 0) + 0.5) * 2 ** -32;
}

/** A whole number from 0 up to, but not including, `count`. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(uniform(random) * count);
}
