/**
 * A rule of decay in closed form, so that a word pays what it owes only when it is next heard and a
 * step costs the same at any size of lexicon. Decay comes at the end of a step, after any update.
 */
export interface Decay {
  /** What a UR constraint has lost between its word's hearing at one step and the start of another. */
  loss(heard: number, now: number): number;
  /** The first step, from `now` on, at whose end anything decays. */
  nextTick(now: number): number;
}

type DecayRule = (rate: number, interval: number) => Decay;

export const decayRules = {
  /** At each multiple of the interval, the rate times the steps since the word was last heard. */
  idle: (rate: number, interval: number): Decay => ({
    loss(heard: number, now: number): number {
      const first = Math.max(1, Math.ceil(heard / interval));
      const last = Math.floor((now - 1) / interval);
      // The idle times at those ticks are an arithmetic series.
      return last < first
        ? 0
        : rate * (last - first + 1) * ((interval * (first + last)) / 2 - heard);
    },
    nextTick: (now: number): number => Math.ceil(now / interval) * interval,
  }),
  /** The rate, at every step. */
  steady: (rate: number): Decay => ({
    loss: (heard: number, now: number): number => rate * (now - Math.max(1, heard)),
    nextTick: (now: number): number => now,
  }),
  none: (): Decay => ({ loss: (): number => 0, nextTick: (): number => Infinity }),
} satisfies Record<string, DecayRule>;
