import { normalisers } from "../fit/likelihood.js";
import type { PhonotacticGrammar } from "./grammar.js";

type Learned = NonNullable<PhonotacticGrammar["learned"]>;

/**
 * Length → the log probability that a word is that long. It is the share in the list, after one
 * more word is spread over all lengths geometrically, so that none is impossible.
 */
export function lengthModel(lengths: readonly number[]): (length: number) => number {
  const words = lengths.reduce((sum, count) => sum + count, 0);
  const mean = lengths.reduce((sum, count, length) => sum + count * length, 0) / words;
  const goOn = mean / (mean + 1);
  return (length: number): number => {
    const spare = Math.log(1 - goOn) + length * Math.log(goOn);
    const count = lengths[length] ?? 0;
    return (count > 0 ? Math.log(count + Math.exp(spare)) : spare) - Math.log(words + 1);
  };
}

/** Length → what to add to a form's harmony to get its log probability. */
export function logConstant(
  { lengths, logZ }: Learned,
  normalisation: PhonotacticGrammar["normalisation"],
): (length: number) => number {
  if (normalisation === "overall") {
    const [all] = normalisers(Float64Array.from(logZ.slice(0, lengths.length)), normalisation);
    return (): number => -all;
  }
  const logShare = lengthModel(lengths);
  const last = logZ.length - 1;
  // Over two lengths, since a language of CV syllables favours the even ones.
  const growth = (logZ[last] - logZ[last - 2]) / 2;
  return (length: number): number =>
    logShare(length) - (logZ[length] ?? logZ[last] + growth * (length - last));
}
