import type { Dictionary } from "@harmonia/cmudict";
import { between } from "@harmonia/core/authoring";
import { ENGLISH } from "../grammar/english.js";
import type { MetricalGrammar } from "../grammar/grammar.js";
import { readMetricalGrammar } from "../grammar/notation.js";
import { Chart } from "../search/chart.js";
import { ANY_SCANSION, type Counter, onlyScansion } from "../search/counter.js";
import { type Lattice, latticeOf } from "../search/lattice.js";
import { Scorer } from "../search/scorer.js";
import type { Verse, VerseLine } from "../text/verse.js";
import { type OwnWords, pronouncer } from "../words/pronounce.js";
import { lineReader, type ReadLine } from "../words/readings.js";
import { checkSize } from "./limits.js";
import { allowedShapes } from "./metres.js";
import { inferShapes, usualShapes } from "./shapes.js";

export interface ScanOptions extends OwnWords {
  dictionary: Dictionary;
  /** Left out: `englishGrammar()`. */
  grammar?: MetricalGrammar;
  /** Such as "iambic" or "trochaic tetrameter". Left out: each poem's is inferred. */
  metre?: string;
}

/** What the lines of one job share. */
export interface Scanner {
  scorer: Scorer;
  chart: Chart;
  read(line: string): ReadLine;
  /** Shape → its probability in a line of which nothing is known. */
  usual: Float64Array;
}

export interface PreparedLine extends VerseLine, ReadLine {
  lattice: Lattice;
  /** Allows only the line's fixed scansion, if it has one. */
  counter: Counter;
  /** Shape → 1 if the line may have it, or else 0. */
  allowed: Float64Array;
  /** Shape → its probability, judging by the rest of the poem. */
  prior: Float64Array;
  /** Whether the line has any alignment that is allowed. */
  fits: boolean;
  /** ln Σ exp(−penalty) over those alignments, and each shape's share of that sum. */
  logFit: number;
  fit: Float64Array;
}

/** The default metres, constraints and weights. */
export function englishGrammar(): MetricalGrammar {
  return readMetricalGrammar(ENGLISH);
}

export function scannerFor(options: ScanOptions): Scanner {
  const { dictionary, grammar = englishGrammar(), metre } = options;
  const scorer = new Scorer(grammar);
  return {
    scorer,
    chart: new Chart(scorer.template),
    read: lineReader(pronouncer(dictionary, options)),
    usual: usualShapes(allowedShapes(grammar.metres, metre)),
  };
}

/** The share of the preparation that goes to single lines. The rest infers their shapes. */
const READING = 0.85;

/** Poem → its lines, ready to be searched. It yields the share of the lines that are done. */
export function* prepare(verse: Verse, scanner: Scanner): Generator<number, PreparedLine[][]> {
  checkSize(verse);
  const { scorer, chart, usual } = scanner;
  const anyShape = usual.map((probability) => Number(probability > 0));
  const size = verse.poems.reduce((sum, { lines }) => sum + lines.length, 0);
  const poems: PreparedLine[][] = [];
  let done = 0;
  for (const { lines } of verse.poems) {
    const prepared: PreparedLine[] = [];
    for (const { text, number, stanza, scansion, metre } of lines) {
      const own = metre ? allowedShapes(scorer.grammar.metres, metre) : undefined;
      const allowed = own ? anyShape.map((is, shape) => (own[shape] ? is : 0)) : anyShape;
      const { words, sources } = scanner.read(text);
      const lattice = latticeOf(words, scorer);
      const counter = scansion ? onlyScansion(scansion) : ANY_SCANSION;
      const logFit = chart.fill(lattice, counter, { prior: allowed });
      const fit = new Float64Array(usual.length);
      for (const { shape, weight } of chart.ends) fit[shape] += weight / chart.total;
      const fits = logFit > -Infinity;
      prepared.push({
        text,
        number,
        stanza,
        scansion,
        words,
        sources,
        lattice,
        counter,
        allowed,
        fits,
        fit,
        logFit,
        prior: usual,
      });
      yield (READING * ++done) / size;
    }
    poems.push(prepared);
  }
  const inferred = yield* between(READING, 1, inferShapes(poems, usual));
  inferred.forEach((priors, poem) => {
    priors.forEach((prior, line) => {
      const { allowed } = poems[poem][line];
      for (let shape = 0; shape < prior.length; shape++) prior[shape] *= allowed[shape];
      poems[poem][line].prior = prior;
    });
  });
  return poems;
}
