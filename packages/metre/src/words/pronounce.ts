import {
  type Dictionary,
  type OwnEntries,
  type Pronunciation,
  parsePronunciation,
} from "@harmonia/cmudict";
import { InputError } from "@harmonia/core";
import { messageOf } from "@harmonia/core/authoring";
import { STRESS, type WordKind } from "../syllable.js";
import { FUNCTION_WORDS } from "./function-words.js";
import { fromParts } from "./parts.js";
import { plainLetters } from "./spelling.js";
import {
  distinct,
  droppable,
  guessVariants,
  stressesOf,
  type Variant,
  variantsOf,
} from "./variants.js";

export interface Word {
  variants: Variant[];
  kind?: WordKind;
  /** Whether the dictionary has it as spelled, has its parts, or has neither. */
  source: "listed" | "derived" | "guessed";
}

export interface OwnWords {
  /** Words with their ARPAbet or IPA. A word that comes twice has two variants. */
  pronunciations?: OwnEntries;
  /** Words in syllables, with the stressed ones in capitals: "AN-tique". */
  respellings?: readonly string[];
}

/** No English word is longer, and the search for a word's parts grows faster than its length. */
const LONGEST_WORD = 45;

/** Makes a function that gives each word's variants. The user's words have only those given. */
export function pronouncer(
  dictionary: Dictionary,
  { pronunciations = [], respellings = [] }: OwnWords = {},
): (spelling: string) => Word {
  const known = new Map<string, Word>();
  const own = [...Array.from(pronunciations, readEntry), ...respellings.map(readRespelling)];
  for (const [spelling, stresses] of own) {
    const word = spelling.trim().toLowerCase().normalize().replaceAll("’", "'");
    const variants = [...(known.get(word)?.variants ?? []), { stresses }];
    known.set(word, { variants: distinct(variants), source: "listed" });
  }
  return (spelling: string): Word => {
    const word = spelling.toLowerCase();
    const found = known.get(word) ?? known.get(unquoted(word)) ?? pronounce(word, dictionary);
    known.set(word, found);
    return found;
  };
}

const unquoted = (word: string): string => word.replace(/^'+|'+$/g, "");

function readEntry([word, given]: readonly [string, string]): [string, number[]] {
  try {
    const stresses = stressesOf(parsePronunciation(given));
    if (stresses.length > 0) return [word, stresses];
    throw new InputError("It has no vowel.");
  } catch (error) {
    throw new InputError(`The pronunciation of "${word}": ${messageOf(error)}`);
  }
}

function readRespelling(typed: string): [string, number[]] {
  const parts = typed.split(/[-·]/);
  const stresses = parts.map((part) => (/\p{Ll}/u.test(part) ? STRESS.none : STRESS.main));
  if (stresses.includes(STRESS.main) && parts.every((part) => /^[\p{L}'’]+$/u.test(part))) {
    return [parts.join(""), stresses];
  }
  throw new InputError(
    `Write "${typed}" with hyphens between its syllables and the stressed one in capitals, as in AN-tique.`,
  );
}

function pronounce(typed: string, dictionary: Dictionary): Word {
  const word = plainLetters(unquoted(typed));
  const kind = FUNCTION_WORDS.get(typed) ?? FUNCTION_WORDS.get(word.replace(/^t'/, "t"));
  const listed = dictionary.lookUp(word);
  const found = word.length > LONGEST_WORD ? undefined : search(word, listed, dictionary);
  let variants = found?.length ? found : guessVariants(word);
  if (/[èé]d$/.test(typed)) {
    const sounded = variants.find(
      ({ stresses, change }) => change && stresses.length > variants[0].stresses.length,
    );
    if (sounded) variants = [{ stresses: sounded.stresses }];
  }
  if (kind) {
    // The dictionary also reads "us" and "am" as letters.
    const isWord = ({ stresses, change }: Variant): boolean =>
      change !== "variant" || stresses.length === variants[0].stresses.length;
    const most =
      kind === "light" || variants[0].stresses.length > 1 ? STRESS.secondary : STRESS.none;
    variants = distinct(
      variants.filter(isWord).map(({ stresses, change }) => ({
        stresses: stresses.map((stress) => (stress === STRESS.main ? most : STRESS.none)),
        change,
      })),
    );
  }
  const isListed = kind !== undefined || listed.length > 0;
  return { variants, kind, source: isListed ? "listed" : found?.length ? "derived" : "guessed" };
}

function search(
  word: string,
  listed: Pronunciation[],
  dictionary: Dictionary,
): Variant[] | undefined {
  const known = listed.length > 0 ? listed : fromParts(word, dictionary);
  const spoken = known.filter(({ stress }) => stress.length > 0);
  if (spoken.length > 0) return variantsOf(word, spoken);
  for (const letter of word.includes("'") ? "eoiauv" : "") {
    const full = word.replace("'", letter);
    const found = dictionary.lookUp(full)[0] ?? fromParts(full, dictionary)[0];
    if (found) return [{ stresses: shortened(full, found) }];
  }
}

/** The apostrophe of "ev'ry" and "heav'n" stands for a syllable, if the full word has it. */
function shortened(full: string, pronunciation: Pronunciation): number[] {
  const stresses = stressesOf(pronunciation);
  const [first] = droppable(full, pronunciation);
  return first ? stresses.toSpliced(first[0], 1) : stresses;
}
