import { BREAK } from "../syllable.js";

export interface Token {
  word: string;
  /** What is written before it and has no syllable, such as the th' of "th'earth". */
  prefix: string;
  /** The punctuation that follows it. */
  suffix: string;
  /** The break that the punctuation shows, if any. */
  break?: number;
  afterHyphen: boolean;
}

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** Four digits are read in pairs, as a year is. */
function spellNumber(digits: string): string {
  const number = Number(digits);
  if (digits.length > 4) return [...digits].map(spellNumber).join(" ");
  if (number < 20) return UNITS[number];
  if (number < 100) {
    return TENS[Math.floor(number / 10) - 2] + (number % 10 ? `-${UNITS[number % 10]}` : "");
  }
  if (number % 1000 === 0) return `${UNITS[number / 1000]} thousand`;
  const [hundreds, rest] = [digits.slice(0, -2), digits.slice(-2)].map(spellNumber);
  if (number % 100 === 0) return `${hundreds} hundred`;
  return number < 1000 ? `${hundreds} hundred and ${rest}` : `${hundreds} ${rest}`;
}

/** Words that have lost their only vowel, and lean on the next. */
const PROCLITIC = /^(?:'?th'|t'|'t(?=$)|'s$)/i;

export function tokensOf(line: string): Token[] {
  const text = line
    .normalize("NFKC")
    .replace(/[’‘ʼ`]/g, "'")
    .replace(/\p{Cf}|\p{M}|_/gu, "")
    .replaceAll("&", " and ")
    .replace(/\d+/g, (digits) => ` ${spellNumber(digits)} `)
    .replace(/\b([io]')(?=th)/gi, "$1 ")
    .replace(/\b(Mrs?|Dr|St)\./g, "$1");
  const tokens: Token[] = [];
  let prefix = "";
  const words = [...text.matchAll(/'?\p{L}[\p{L}']*/gu)];
  words.forEach(({ 0: typed, index }, at) => {
    const gap = text.slice(index + typed.length, words[at + 1]?.index);
    const leaning = PROCLITIC.exec(typed)?.[0] ?? "";
    if (leaning === typed && at < words.length - 1) {
      prefix += typed;
      return;
    }
    const kept = /\p{L}/u.test(typed.slice(leaning.length)) ? leaning.length : 0;
    tokens.push({
      word: typed.slice(kept),
      prefix: prefix + typed.slice(0, kept),
      suffix: gap.replace(/[^.,;:!?—–‐-]/g, ""),
      break: breakOf(gap, at === words.length - 1),
      afterHyphen: tokens.at(-1)?.break === BREAK.close,
    });
    prefix = "";
  });
  return tokens;
}

function breakOf(gap: string, last: boolean): number | undefined {
  if (/[.;:!?]/.test(gap) || (last && /[,—–-]/.test(gap))) return BREAK.stop;
  if (/^[‐-]$/.test(gap)) return BREAK.close;
  return last || /[,()—–|-]/.test(gap) ? BREAK.pause : undefined;
}
