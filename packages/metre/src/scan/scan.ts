import { type Diagnostic, InputError, mapProgress } from "@harmonia/core";
import { listNames, mention } from "@harmonia/core/authoring";
import type { Verse } from "../text/verse.js";
import { checkEnglish } from "./language.js";
import { type Scansion, scanLine } from "./line.js";
import { CHUNK, type PreparedLine, prepare, type ScanOptions, scannerFor } from "./prepare.js";
import { type ScannedPoem, summarise } from "./summary.js";
import { chanceOfVerse } from "./verdict.js";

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
const SURELY_PROSE = 0.01;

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
  const prepared = yield* mapProgress(prepare(verse, scanner), (share) => share / 2);
  const all = prepared.flat();
  const isVouchedFor = options.metre !== undefined || all.every(({ scansion }) => scansion);
  const diagnostics = checkEnglish(all, name, isVouchedFor);
  checkFit(all, name);

  const lines: ScannedLine[] = [];
  const poems: ScannedPoem[] = [];
  for (const [poem, own] of prepared.entries()) {
    const chance = chanceOfVerse(own, scanner);
    const first = lines.length;
    for (const line of own) {
      const { best, probability } = scanLine(line, scanner);
      const { text, number, scansion } = line;
      const fixed = scansion !== undefined;
      lines.push({ text, number, poem, ...best, probability: probability * chance, fixed });
      if (lines.length % CHUNK === 0) yield 0.5 + lines.length / all.length / 2;
    }
    poems.push(summarise(verse.poems[poem].title, lines.slice(first), chance));
  }
  if (!isVouchedFor && poems.every((poem) => poem.chanceOfVerse < SURELY_PROSE)) {
    throw new InputError(
      `${name} reads as prose or free verse: its lines keep to no metre. To scan it anyway, name a metre with ${mention("metre")}.`,
    );
  }
  const sources = all.flatMap((line) => line.sources);
  const guessed = sources.filter(({ source }) => source === "guessed").map(({ word }) => word);
  diagnostics.push(...doubts(poems, name));
  return { lines, poems, guessed: [...new Set(guessed)], diagnostics };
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

function doubts(poems: readonly ScannedPoem[], name: string): Diagnostic[] {
  const doubted = poems.filter((poem) => poem.chanceOfVerse < 0.5);
  if (doubted.length === 0) return [];
  const starts = listNames(doubted.map(({ firstLine }) => String(firstLine)));
  const what = poems.length > 1 ? `${name}, from line ${starts},` : name;
  const message = `${what} may be prose or free verse, so these scansions are not to be trusted.`;
  return [{ kind: "not-metrical", constraints: [], message }];
}
