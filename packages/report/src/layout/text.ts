import { eastAsianWidth } from "get-east-asian-width";

/** Controls, marks that reorder text, and what XML cannot hold. */
const HARMFUL = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/gu;
const NOT_ASCII = /[^ -~]/;

/** One line of text that can do nothing but be read. */
export function visible(text: string): string {
  return text.replace(HARMFUL, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

/** The columns that text takes in a terminal: none for a diacritic or tie bar, two for a 字. */
export function textWidth(text: string): number {
  if (!NOT_ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(ZERO_WIDTH, "")) {
    width += eastAsianWidth(character.codePointAt(0) as number);
  }
  return width;
}

export function longest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

/** Breaks at spaces only, so a word longer than the width keeps a line to itself. */
export function wrap(text: string, width: number, measure = textWidth): string[] {
  if (measure(text) <= width) return [text];
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** For HTML and XML, in content or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return visible(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
