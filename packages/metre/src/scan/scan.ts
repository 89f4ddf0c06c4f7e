import { type Diagnostic, InputError } from "@harmonia/core";
import { between, mention } from "@harmonia/core/authoring";
import type { MetricalGrammar } from "../grammar/grammar.js";
import type { Verse } from "../text/verse.js";
import { chooseAll } from "./choose.js";
import { doubts } from "./doubts.js";
import { chanceOfEnglish } from "./language.js";
import { describe, type Scansion } from "./line.js";
import {
  englishGrammar,
  type PreparedLine,
  prepare,
  type ScanOptions,
  scannerFor,
} from "./prepare.js";
import { type ScannedPoem, summarise } from "./summary.js";
import { chancesOfVerse, signsOf } from "./verdict.js";

export interface ScannedLine extends Scansion {
  text: string;
  /** Where it stands in its file, from 1. */
  number: number;
  /** Its index in `poems`. */
  poem: number;
  /** That the line is metrical verse and has this scansion. */
  probability: number;
  /** Whether the user gave the scansion. */
  fixed: boolean;
}

export interface Scan {
  lines: ScannedLine[];
  poems: ScannedPoem[];
  /** Words whose syllables were guessed from their spelling. */
  guessed: string[];
  diagnostics: Diagnostic[];
}

/** Text is refused as prose if no poem in it is more likely than this to be verse. */
const SURELY_PROSE = 1e-4;

/**
 * Scans each line, in the light of its poem. Text that is not metrical English is refused, unless
 * a metre is given. It yields the share of the work that is done.
 *
 * @example
 * const verse = readVerse("The ferry leaves the harbour wall at six");
 * const { lines } = finish(scanVerse(verse, { dictionary: await loadDictionary() }));
 * lines[0].scansion; // "wswswswsws"
 */
export function* scanVerse(verse: Verse, options: ScanOptions): Generator<number, Scan> {
  const name = verse.name ?? "The text";
  if (verse.poems.length === 0) throw new InputError(`${name} has no lines of verse.`);
  const scanner = scannerFor(options);
  const prepared = yield* between(0, 0.6, prepare(verse, scanner));
  const all = prepared.flat();
  const isVouchedFor = options.metre !== undefined || all.every(({ scansion }) => scansion);
  const refuse = (reason: string): never => {
    throw new InputError(
      `${name} ${reason}. To scan it anyway, name a metre with ${mention("metre")}.`,
    );
  };
  if (!isVouchedFor && chanceOfEnglish(all) < 0.5) refuse("does not seem to be English");
  checkFit(all, name);

  const chosen = yield* between(0.6, 1, chooseAll(prepared, scanner));
  const metrical = isDefault(scanner.scorer.grammar)
    ? chancesOfVerse(
        prepared.map((own, poem) => own.map((line, at) => signsOf(line, chosen[poem][at]))),
      )
    : prepared.map(() => 1);
  const chances = prepared.map((own, poem) => metrical[poem] * chanceOfEnglish(own));
  if (!isVouchedFor && chances.every((chance) => chance < SURELY_PROSE)) {
    refuse("reads as prose or free verse: its lines keep to no metre");
  }

  const lines = prepared.map((own, poem) =>
    own.map(({ text, number, scansion }, at): ScannedLine => {
      const { alignment, probability } = chosen[poem][at];
      const line = { text, number, poem, fixed: scansion !== undefined };
      return { ...line, probability: probability * chances[poem], ...describe(alignment, scanner) };
    }),
  );
  const poems = lines.map((own, poem) => summarise(verse.poems[poem].title, own, chances[poem]));
  const guessed = all.flatMap(({ sources }) =>
    sources.filter(({ source }) => source === "guessed").map(({ word }) => word),
  );
  return {
    lines: lines.flat(),
    poems,
    guessed: [...new Set(guessed)],
    diagnostics: doubts(poems, name, isVouchedFor),
  };
}

/** Verse is told from prose by the default constraints, and only they can be relied on to do it. */
function isDefault(grammar: MetricalGrammar): boolean {
  const outline = ({ metres, constraints }: MetricalGrammar): string =>
    JSON.stringify([metres, constraints.map(({ terms }) => terms)]);
  return outline(grammar) === outline(englishGrammar());
}

function checkFit(lines: readonly PreparedLine[], name: string): void {
  const misfit = lines.find(({ fits }) => !fits);
  if (!misfit) return;
  const { number, text, words, scansion } = misfit;
  const [least, most] = [Math.min, Math.max].map((pick) =>
    words.reduce((sum, readings) => sum + pick(...readings.map(({ length }) => length)), 0),
  );
  const has = `It has ${least === most ? least : `${least} to ${most}`} syllables`;
  const where = `${name}, line ${number}, "${text.slice(0, 80)}",`;
  if (!scansion) {
    throw new InputError(`${where} cannot be fitted to the metre. ${has}. Allow other lengths.`);
  }
  throw new InputError(
    scansion.length < least || scansion.length > most
      ? `${where} cannot be scanned ${scansion}. ${has}, not ${scansion.length}. Change the scansion, or give ${mention("pronunciations")}.`
      : `${where} cannot be scanned ${scansion}: no metre that is allowed has those feet.`,
  );
}
