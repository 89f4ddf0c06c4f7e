import { FUNCTION_WORDS } from "../words/function-words.js";

const ROMAN = "(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})";
const NUMERAL = new RegExp(`^[[(]?${ROMAN}[.)\\]]?$`, "i");
const DIVISION = new RegExp(
  `^(?:sonnet|canto|book|part|stanza|fit|act|scene|psalm|chapter) (?:\\d+|${ROMAN}|one|two|three|the \\w+(?:st|nd|rd|th))(?:[.:]? ?$|[.:] | [—–-])`,
  "i",
);
/** No letters, a mark for a heading, a note in brackets, or an author. */
const NEVER_VERSE = /^\P{L}+$|^#|^\[[^\]]*\]$|^(?:title|author):/iu;
const BYLINE = /^(?:[Bb]y |BY |[—–-]+ ?)(?:\p{Lu}[\p{L}.'’-]*,? ?){1,5}(?:\(?[\d–-]+\)?)?$/u;
/** A title and its author, with perhaps a date. */
const MOST_HEADING_LINES = 3;
/** With more than this, blank lines are mere spacing and do not mark stanzas. */
const MOST_PARAGRAPHS_A_LINE = 0.75;
/** As a share of the length of the usual line. */
const SHORT_TITLE = 0.7;

const isCapitals = (row: string): boolean => /\p{Lu}{2}/u.test(row) && !/\p{Ll}/u.test(row);

function isTitleCase(row: string): boolean {
  const words = row.match(/\p{L}[\p{L}'’]*/gu) ?? [];
  const fits = (word: string): boolean => /^\p{Lu}/u.test(word) || FUNCTION_WORDS.has(word);
  return /^\P{L}*\p{Lu}/u.test(row) && !/[,;:—-]$/.test(row) && words.every(fits);
}

/** Row → whether it is a title, a number or the like. Rows are trimmed, and may be blank. */
export function findHeadings(rows: readonly string[]): boolean[] {
  const headings = rows.map((row) => [NEVER_VERSE, NUMERAL, DIVISION].some((is) => is.test(row)));
  const paragraphs: number[][] = [];
  rows.forEach((row, at) => {
    if (row === "" || headings[at]) return;
    if (paragraphs.at(-1)?.at(-1) !== at - 1) paragraphs.push([]);
    paragraphs.at(-1)?.push(at);
  });
  const all = paragraphs.flat().map((at) => rows[at]);
  const isUnusual = (test: (row: string) => boolean): boolean =>
    all.filter(test).length <= all.length / 2;
  const [capitalsTell, caseTells] = [isUnusual(isCapitals), isUnusual(isTitleCase)];
  const usualLength = all.map(({ length }) => length).sort((a, b) => a - b)[all.length >> 1];
  const hasStanzas = paragraphs.length < MOST_PARAGRAPHS_A_LINE * all.length;
  const looksLikeTitle = (at: number): boolean =>
    BYLINE.test(rows[at]) ||
    (isCapitals(rows[at]) ? capitalsTell : caseTells && isTitleCase(rows[at]));

  paragraphs.forEach((paragraph, index) => {
    const [first] = paragraph;
    const opensPoem = index === 0 || (rows[first - 1] === "" && rows[first - 2] === "");
    const isLast = index === paragraphs.length - 1;
    const hasByline = opensPoem && paragraph.length > 1 && BYLINE.test(rows[first + 1]);
    const standsApart = all.length > paragraph.length && paragraph.length <= MOST_HEADING_LINES;
    const isPlainTitle =
      paragraph.length === 1 &&
      opensPoem &&
      hasStanzas &&
      !isLast &&
      !/[,;:.—-]$/.test(rows[first]);
    // With no blank line under it, a title must also be short and unpunctuated.
    const isShortTitle = (at: number): boolean =>
      looksLikeTitle(at) &&
      rows[at].length < SHORT_TITLE * usualLength &&
      !/[.,;:!?]/.test(rows[at]);

    let count = 0;
    if (isPlainTitle || (standsApart && paragraph.every(looksLikeTitle))) count = paragraph.length;
    else if (hasByline && (standsApart || looksLikeTitle(first))) count = 2;
    else if (opensPoem && paragraph.length > 2 && isShortTitle(first)) count = 1;
    for (const at of paragraph.slice(0, count)) headings[at] = true;
  });
  return headings;
}
