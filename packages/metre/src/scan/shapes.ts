import { between, inTurn } from "@harmonia/core/authoring";
import { MOST_BEATS } from "../grammar/notation.js";

/** What is known of one line's shape: its metre and its number of beats. */
export interface Evidence {
  stanza: number;
  /** Shape → how well the line fits it, in proportion. */
  fit: Float64Array;
}

/** Beats − 1 → how common such lines are in English verse, roughly. Longer ones are as rare as 9. */
const LENGTHS = [2, 6, 14, 30, 30, 7, 3, 3, 0.5];
/** How many lines' worth of evidence each wider source counts for. */
const WORTH = { otherMetre: 0.3, otherLength: 0.5, file: 2, poem: 2 };
const ROUNDS = 8;
const LONGEST_STANZA = 14;

/** Shape → its probability in a line of which nothing is known. */
export function usualShapes(allowed: readonly boolean[]): Float64Array {
  const lengthOf = (shape: number): number => Math.min(shape % MOST_BEATS, LENGTHS.length - 1);
  return normalised(Float64Array.from(allowed, (is, shape) => (is ? LENGTHS[lengthOf(shape)] : 0)));
}

/**
 * Poem → line → shape → its probability, judging by the other lines alone. Lines learn from their
 * poem, and a little from the other poems of the file. Where lengths recur in a pattern, as in a
 * ballad, they learn most from the lines in the same place.
 */
export function* inferShapes(
  poems: readonly Evidence[][],
  usual: Float64Array,
): Generator<number, Float64Array[][]> {
  const none = new Float64Array(usual.length);
  const alone = yield* between(
    0,
    0.5,
    inTurn(poems, (lines) => settle(lines, usual, none)),
  );
  const counts = alone.map(({ posteriors }) => sumOf(posteriors, usual.length));
  const all = sumOf(counts, usual.length);
  const size = poems.reduce((sum, lines) => sum + lines.length, 0);
  function* inFile(lines: readonly Evidence[], poem: number): Generator<number, Float64Array[]> {
    if (lines.length === 0) return [];
    const share = WORTH.file / Math.max(WORTH.file, size - lines.length);
    const outside = all.map((count, shape) => share * Math.max(0, count - counts[poem][shape]));
    const { priors, posteriors } =
      poems.length > 1 ? yield* between(0, 0.5, settle(lines, usual, outside)) : alone[poem];
    const ungrouped: PriorOf = (line) => priors[line];
    let best = { priorOf: ungrouped, score: scoreOf(lines, ungrouped) };
    for (const groups of groupings(lines)) {
      const priorOf = withinGroups(groups, priors, posteriors);
      const score = scoreOf(lines, priorOf);
      if (score > best.score) best = { priorOf, score };
      yield 0.5;
    }
    return lines.map((_, line) => normalised(best.priorOf(line).slice()));
  }
  return yield* between(0.5, 1, inTurn(poems, inFile));
}

/** Each line's prior is made of the others' posteriors, in turn, until they agree. */
function* settle(
  lines: readonly Evidence[],
  usual: Float64Array,
  outside: Float64Array,
): Generator<number, { priors: Float64Array[]; posteriors: Float64Array[] }> {
  const priors = lines.map(() => usual.slice());
  const posteriors = lines.map(({ fit }) => normalised(fit.map((each, at) => each * usual[at])));
  const counts = sumOf([outside, ...posteriors], usual.length);
  for (let round = 0; round < ROUNDS; round++) {
    yield round / ROUNDS;
    lines.forEach(({ fit }, line) => {
      const prior = priors[line];
      const posterior = posteriors[line];
      for (let at = 0; at < fit.length; at++) counts[at] = Math.max(0, counts[at] - posterior[at]);
      smooth(counts, usual, prior);
      for (let at = 0; at < fit.length; at++) posterior[at] = prior[at] * fit[at];
      normalised(posterior);
      for (let at = 0; at < fit.length; at++) counts[at] += posterior[at];
    });
  }
  return { priors, posteriors };
}

/**
 * P(metre) × P(beats | metre). Poems mix lengths far more freely than metres, so a metre's count is
 * squared: a few lines that would suit another metre cannot then keep each other in it.
 */
function smooth(counts: Float64Array, usual: Float64Array, into: Float64Array): void {
  for (let first = 0; first < counts.length; first += MOST_BEATS) {
    let seen = 0;
    let expected = 0;
    for (let at = first; at < first + MOST_BEATS; at++) {
      seen += counts[at];
      expected += usual[at];
    }
    if (expected === 0) continue;
    const scale = (seen + WORTH.otherMetre * expected) ** 2 / (seen + WORTH.otherLength);
    for (let at = first; at < first + MOST_BEATS; at++) {
      into[at] = scale * (counts[at] + (WORTH.otherLength * usual[at]) / expected);
    }
  }
  normalised(into);
}

/** Ways to sort lines into groups that may share a shape: by stanza, place in it, or period. */
function groupings(lines: readonly Evidence[]): number[][] {
  const stanzas = lines.map(({ stanza }) => stanza - lines[0].stanza);
  let place = 0;
  const places = stanzas.map((stanza, at) => {
    place = stanza === stanzas[at - 1] ? place + 1 : 0;
    return place;
  });
  const all = [stanzas, places];
  for (let period = 2; period <= Math.min(LONGEST_STANZA, lines.length / 2); period++) {
    all.push(lines.map((_, at) => at % period));
  }
  return all;
}

/** Line → its prior, in proportion, in an array that the next call overwrites. */
type PriorOf = (line: number) => Float64Array;

function withinGroups(
  groups: readonly number[],
  priors: readonly Float64Array[],
  posteriors: readonly Float64Array[],
): PriorOf {
  const prior = new Float64Array(priors[0].length);
  const counts: Float64Array[] = [];
  groups.forEach((group, line) => {
    counts[group] ??= new Float64Array(prior.length);
    add(counts[group], posteriors[line]);
  });
  return (line: number): Float64Array => {
    const all = counts[groups[line]];
    const own = posteriors[line];
    const ofPoem = priors[line];
    for (let at = 0; at < prior.length; at++) {
      prior[at] = (all[at] > own[at] ? all[at] - own[at] : 0) + WORTH.poem * ofPoem[at];
    }
    return prior;
  };
}

/** How well each line is predicted from the others, as a log likelihood. */
function scoreOf(lines: readonly Evidence[], priorOf: PriorOf): number {
  let score = 0;
  for (let line = 0; line < lines.length; line++) {
    const prior = priorOf(line);
    const { fit } = lines[line];
    let predicted = 0;
    let all = 0;
    for (let at = 0; at < prior.length; at++) {
      predicted += fit[at] * prior[at];
      all += prior[at];
    }
    if (predicted > 0) score += Math.log(predicted / all);
  }
  return score;
}

function sumOf(vectors: readonly Float64Array[], size: number): Float64Array {
  const sum = new Float64Array(size);
  for (const vector of vectors) add(sum, vector);
  return sum;
}

function add(sum: Float64Array, vector: Float64Array): void {
  for (let at = 0; at < sum.length; at++) sum[at] += vector[at];
}

/** In place. All zeros stay so. */
function normalised(values: Float64Array): Float64Array {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  for (let at = 0; sum > 0 && at < values.length; at++) values[at] /= sum;
  return values;
}
