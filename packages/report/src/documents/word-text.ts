import { escapeMarkup } from "../layout/text.js";

/** Text in one format. Word wants the elements of `format` in the order of its schema. */
export function run(text: string, format = ""): string {
  if (text === "") return "";
  return `<w:r>${format && `<w:rPr>${format}</w:rPr>`}<w:t xml:space="preserve">${escapeMarkup(text)}</w:t></w:r>`;
}

export function paragraph(runs: string, format = ""): string {
  return `<w:p>${format && `<w:pPr>${format}</w:pPr>`}${runs}</w:p>`;
}

/** An element whose one attribute is its value. */
export function setting(name: string, value: string | number): string {
  return `<w:${name} w:val="${value}"/>`;
}

export const KEEP_WITH_NEXT = "<w:keepNext/>";
