import type { Chart } from "../charts/chart.js";
import { AMERICANIST } from "../charts/ipa.js";
import { respell, STRESSES } from "../charts/marks.js";
import { inputError } from "../problems.js";
import { type Spelling, type Token, tokenise } from "./tokens.js";

/** The error for a symbol that is not in the chart, with the likely remedy. */
export function unknownSymbol(text: string, form: string, chart: Chart): Error {
  const symbol = text.normalize();
  const code = symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  const shown = /^[^!-~]$/u.test(symbol) ? `"${symbol}" (U+${code})` : `"${symbol}"`;
  return inputError(
    `${shown} in "${form}" is not in the feature chart. ${remedy(symbol, form, chart)}`,
  );
}

function remedy(symbol: string, form: string, chart: Chart): string {
  if (STRESSES.has(symbol) || /^['’‘]$/.test(symbol)) {
    return chart.findFeature("stress") < 0
      ? 'A stress mark needs a feature named "stress".'
      : "A stress mark stands once, before its syllable.";
  }
  if (/^\d$/.test(symbol))
    return `Write an index as _${symbol}, and a tone as an accent or a raised digit.`;
  if (/\S\s+\S/.test(form) && /^\P{M}\p{M}*\p{L}/u.test(symbol)) {
    return "A form with spaces is split at them: put a space between all its segments, or # between its words.";
  }
  const other = [symbol.toLowerCase(), symbol.toUpperCase(), symbol.replace("?", "ʔ")].find(
    chart.find,
  );
  return `${other ? `Did you mean "${other}"? If not, give` : "Correct it, or give"} it features of its own.`;
}

/** Pairs of letters that are often meant as one segment. */
const PAIRS = /t[ʃsɕ]|d[ʒzʑ]|pf|[aeɔo]ɪ|[aoə]ʊ/g;

/** What a reader of the results should know about how the forms were split. */
export function assumptionsOf(unspaced: string[], tokens: Token[], spelling: Spelling): string[] {
  const quoted = (texts: Iterable<string>): string =>
    Array.from(new Set(texts), (text) => `"${text.normalize()}"`).join(", ");
  const where = (test: (token: Token) => boolean): string =>
    quoted(tokens.filter(test).map(({ text }) => text));
  const notes: string[] = [];
  const note = (subject: string, sentence: string): void => {
    if (subject) notes.push(`${subject}: ${sentence}`);
  };
  const pairs = [...new Set(unspaced.join(" ").match(PAIRS))];
  note(
    quoted(pairs.filter((pair) => tokenise(pair, spelling).length > 1)),
    "read as two segments. For one, join the letters with a tie or list them among the segments.",
  );
  const isDerived = ({ segment, text }: Token): boolean =>
    !!segment && !spelling.chart.listed(text);
  note(
    where((token) => isDerived(token) && /['’]/.test(token.text)),
    "read as ejective. For stress, write ˈ.",
  );
  note(
    where(({ kind, text }) => kind === "stress" && !STRESSES.has(text)),
    "read as a stress mark. For an ejective, write ʼ.",
  );
  if (spelling.accents === "tone") {
    note(
      where((token) => isDerived(token) && /[\u0300\u0301]/.test(token.text)),
      "the accent is read as a tone, not as stress.",
    );
  }
  for (const [letter, ipa] of AMERICANIST) {
    const isIt = ({ text, segment }: Token): boolean =>
      respell(text) === respell(letter) && segment?.symbol === ipa;
    note(where(isIt), `read as the IPA's ${ipa}.`);
  }
  return notes;
}
