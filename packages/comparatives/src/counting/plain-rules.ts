import {
  ARTICLES,
  AUXILIARIES,
  CLAUSE_ADVERBS,
  CONJUNCTIONS,
  COPULAS,
  DETERMINERS,
  FLAT_ADVERBS,
  GRADERS,
  INTENSIFIERS,
  isContentWord,
  OCCASIONAL_ADVERBS,
  PARTICLES,
  PREPOSITIONS,
  PRONOUNS,
  QUANTITIES,
  TITLES,
} from "./closed-classes.js";
import type { Lexicon } from "./lexicon.js";
import { OTHER_DEGREES, REACH, type Use, type Window } from "./token.js";

/** In plain text. A word that is nearly always an adjective counts; others need a telling context. */
export function plainUse(at: Window, lexicon: Lexicon): Use | undefined {
  const { word } = at(0);
  const stem = lexicon.stems.get(word);
  if (stem) return isErForm(at, stem, lexicon) ? { adjective: stem, form: "er" } : undefined;
  const sure = lexicon.adjectives.has(word);
  if (!sure && !lexicon.ambiguous.has(word)) return;
  const before = at(-1).word;
  if (before === "more") {
    return isMoreForm(at, sure, lexicon) ? { adjective: word, form: "more" } : undefined;
  }
  if (OTHER_DEGREES.has(before) || isName(at)) return;
  const counts = sure || INTENSIFIERS.has(before) || isPredicative(at, 0) || isAttributive(at, 0);
  return counts ? { adjective: word, form: "plain" } : undefined;
}

function isErForm(at: Window, stem: string, lexicon: Lexicon): boolean {
  const [before, word, after] = [at(-1).word, at(0).word, at(1).word];
  if (before === "more" || isName(at)) return false;
  // Where any word would have a capital, "Brasher smiled" is still a name and "Higher prices" is not.
  const continues = after === "than" || CONJUNCTIONS.has(after) || isContentWord(after);
  if (at(0).capital && (!continues || after.endsWith("ed"))) return false;
  if (word === "lower" && isVerb(at)) return false;
  if (OCCASIONAL_ADVERBS.has(stem)) return !modifiesVerb(at);
  if (FLAT_ADVERBS.has(stem)) return isCoordinated(at, lexicon) || !isAdverb(at, stem);
  if (lexicon.adjectives.has(stem) && !lexicon.homographs.has(word)) return true;
  if (after === "than" || isCoordinated(at, lexicon)) return true;
  // "Was no stranger to" and "the little stranger" have the noun.
  if (lexicon.homographs.has(word) && (before === "no" || before === "little")) return false;
  if (isPredicative(at, 0)) return true;
  // An unlisted -er noun is made from a verb (presenter); "finer" has no rival.
  return lexicon.homographs.has(word) ? GRADERS.has(before) : isAttributive(at, 0);
}

/** To lower the price, or lower it; but not "the lower the price". */
function isVerb(at: Window): boolean {
  const [before, after] = [at(-1).word, at(1).word];
  if (DETERMINERS.has(before)) return false;
  if (AUXILIARIES.has(before) || (before === "to" && !isContentWord(after))) return true;
  return (DETERMINERS.has(after) || PRONOUNS.has(after)) && !isPredicative(at, 0);
}

/** Lower down; sank lower; rose higher and higher. But "a price higher than ours". */
function modifiesVerb(at: Window): boolean {
  const start = isRepeated(at) ? -2 : 0;
  const [before, after] = [at(head(at, start)).word, at(1).word];
  if (PARTICLES.has(after)) return true;
  if (isPredicative(at, start) || isContentWord(after) || !isContentWord(before)) return false;
  return after !== "than" || before.endsWith("ed");
}

/** The second of "faster and faster", which is whatever the first is. */
function isRepeated(at: Window): boolean {
  return at(-1).word === "and" && at(-2).word === at(0).word;
}

function isAdverb(at: Window, stem: string): boolean {
  const [before, after] = [at(-1).word, at(1).word];
  if (stem === "soon" || (stem === "long" && (before === "no" || before === "any"))) return true;
  if (isRepeated(at)) return !isPredicative(at, -2);
  if (before === "a" || before === "an" || isAttributive(at, 0)) return false;
  // "Closer ties", but "later said" and "was later found".
  if (stem === "late") return true;
  return isContentWord(after) ? after.endsWith("ed") : !isPredicative(at, 0);
}

/** "More" grades the adjective, unless it counts what the adjective describes: more young people. */
function isMoreForm(at: Window, sure: boolean, { stems }: Lexicon): boolean {
  const [earlier, before, after] = [at(-3).word, at(-2).word, at(1).word];
  if (before === "once" && earlier !== "at") return false;
  if (isQuantity(before) || (before === "or" && isQuantity(earlier)))
    return !isContentWord(after) && sure;
  // Sharper and more decided; more startling than ever.
  if (CONJUNCTIONS.has(before) && stems.has(earlier)) return sure || isParticiple(at(0).word);
  if (after === "than" && isParticiple(at(0).word)) return true;
  // "Are more tightly packed" has an adverb that WordNet also lists as an adjective.
  if (isPredicative(at, -1)) return sure || !isContentWord(after);
  if (ARTICLES.has(at(head(at, -1)).word)) return sure || isContentWord(after) || after === ",";
  // There is no more hot water; more and more foreign firms.
  const counted = before === "no" || (before === "and" && earlier === "more");
  return sure && !(counted && isContentWord(after) && at(2).word !== "than");
}

function isParticiple(word: string): boolean {
  return /(?:ed|ing)$/.test(word);
}

function isQuantity(word: string): boolean {
  return QUANTITIES.has(word) || /^\d/.test(word);
}

function isName(at: Window): boolean {
  const [earlier, before] = [at(-2).word, at(-1).word];
  return at(0).capital === true && (/^[\p{L},]/u.test(before) || TITLES.has(earlier));
}

/** The offset of the word before the phrase that starts at `start`, past any adverbs in it. */
function head(at: Window, start: number): number {
  let offset = start - 1;
  while (offset > 2 - REACH) {
    const { word } = at(offset);
    if (!GRADERS.has(word) && !CLAUSE_ADVERBS.has(word)) break;
    // The article of "a little longer" opens no noun phrase.
    offset -= /^(?:little|bit|lot)$/.test(word) && at(offset - 1).word === "a" ? 2 : 1;
  }
  return offset;
}

function isPredicative(at: Window, start: number): boolean {
  const offset = head(at, start);
  return COPULAS.has(at(offset).word) && at(offset - 1).word !== "there";
}

function isAttributive(at: Window, start: number): boolean {
  const { word } = at(head(at, start));
  const opensPhrase = DETERMINERS.has(word) || PREPOSITIONS.has(word) || word.endsWith("'s");
  return opensPhrase && isContentWord(at(1).word);
}

/** Joined to a comparative that is surely an adjective: cleaner and safer, bigger or faster. */
function isCoordinated(at: Window, { stems, homographs }: Lexicon): boolean {
  return [-1, 1].some((side) => {
    const [link, { word }] = [at(side).word, at(2 * side)];
    if (link !== "," && !CONJUNCTIONS.has(link)) return false;
    const stem = stems.get(word);
    return stem !== undefined && !FLAT_ADVERBS.has(stem) && !homographs.has(word);
  });
}
