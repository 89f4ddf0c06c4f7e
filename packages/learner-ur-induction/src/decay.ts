/**
 * A rule of decay. Under `steady`, a UR constraint loses the rate at every step. Under `idle`, at
 * each multiple of the interval it loses the rate times the steps since its word was last heard.
 * Decay comes at the end of a step, after any update.
 *
 * It is plain data, as V8 would stop inlining a loop that had called two rules' functions.
 */
export interface Decay {
  rule: "idle" | "steady" | "none";
  rate: number;
  interval: number;
}

/**
 * What a UR constraint has lost between its word's hearing at one step and the start of another.
 * With this closed form a word pays only when it is next heard, and a step costs the same at any
 * size of lexicon.
 */
export function lossBetween(decay: Decay, heard: number, now: number): number {
  if (decay.rule === "steady") return decay.rate * (now - Math.max(1, heard));
  return decay.rule === "idle" ? idleLoss(decay, heard, now) : 0;
}

function idleLoss({ rate, interval }: Decay, heard: number, now: number): number {
  const first = Math.max(1, Math.ceil(heard / interval));
  const last = Math.floor((now - 1) / interval);
  // The idle times at those ticks are an arithmetic series.
  return last < first ? 0 : rate * (last - first + 1) * ((interval * (first + last)) / 2 - heard);
}

/** The first step, from `now` on, at whose end anything decays. */
export function nextTick({ rule, interval }: Decay, now: number): number {
  if (rule === "steady") return now;
  return rule === "idle" ? Math.ceil(now / interval) * interval : Infinity;
}
