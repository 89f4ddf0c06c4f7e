import { InputError } from "@harmonia/core";
import type { Lexicon } from "./lexicon.js";
import { plainUse } from "./plain-rules.js";
import { taggedUse } from "./tagged-rules.js";
import type { Token, Use, Window } from "./token.js";

export const corpusFormats = ["plain", "tagged", "conllu"] as const;
export type CorpusFormat = (typeof corpusFormats)[number];

interface Format {
  /** The characters after which a text can be cut without splitting a token. */
  breaks: string;
  tokens(text: string, name: string): Token[];
  use(at: Window, lexicon: Lexicon): Use | undefined;
}

export const formats: Record<CorpusFormat, Format> = {
  plain: { breaks: " \t\n\r", tokens: plainTokens, use: plainUse },
  tagged: { breaks: " \t\n\r", tokens: taggedTokens, use: taggedUse },
  conllu: { breaks: "\n\r", tokens: conlluTokens, use: taggedUse },
};

/** Tells the format from the opening of a text. */
export function recogniseFormat(opening: string): CorpusFormat {
  if (/^\d+(?:\t[^\t\n\r]+){9}$/m.test(opening)) return "conllu";
  const items = opening.match(/\S+/g) ?? [];
  const tagged = items.filter((item) => /.[_/][^_/]+$/.test(item));
  return tagged.length > 0.6 * items.length ? "tagged" : "plain";
}

/** Words keep their hyphens and apostrophes. Gutenberg's _italics_ and *stars* are not tokens. */
const PLAIN_TOKEN = /[\p{L}\p{M}\d]+(?:['’-][\p{L}\p{M}\d]+)*|[^\s_*]/gu;

function plainTokens(text: string): Token[] {
  return (text.match(PLAIN_TOKEN) ?? []).map((written) => {
    const lower = written.toLowerCase();
    const capital = lower !== written && written.slice(1) === lower.slice(1);
    return { word: lower.includes("’") ? lower.replaceAll("’", "'") : lower, capital };
  });
}

/**
 * Penn, Brown, CLAWS 5 and 7, and Universal tags. Brown's titles (jjr-tl) are names, and
 * CLAWS has JK for the "able" of "able to".
 */
function partOf(tag: string): Token["part"] {
  if (/^(?:JJR|AJC)(?!-TL)/i.test(tag)) return "comparative";
  if (/^(?:JJ|JK|ADJ|AJ0)(?:$|-(?!TL))/i.test(tag)) return "adjective";
  return /^(?:R[BGR]|QL|AV0|ADV)/i.test(tag) ? "adverb" : undefined;
}

function taggedTokens(text: string): Token[] {
  return (text.match(/\S+/g) ?? []).map((item) => {
    const cut = Math.max(item.lastIndexOf("_"), item.lastIndexOf("/"));
    if (cut < 1) return { word: item.toLowerCase() };
    return { word: item.slice(0, cut).toLowerCase(), part: partOf(item.slice(cut + 1)) };
  });
}

function conlluTokens(text: string, name: string): Token[] {
  return text.split(/[\n\r]+/).flatMap((line): Token[] => {
    // Comments, ranges (1-2) and empty nodes (1.1) are not words.
    if (!/^\d+\s/.test(line)) return [];
    const [id, form, lemma, universal, specific, features] = line.split("\t");
    if (features === undefined) {
      throw new InputError(
        `${name} has a line without CoNLL-U's ten fields and tabs between: "${line.trim()}".`,
      );
    }
    // Greater New Orleans is an adjective by its universal tag, and a name by its own.
    const part = specific.startsWith("NNP") ? undefined : (partOf(universal) ?? partOf(specific));
    const graded = part === "adjective" && features.includes("Degree=Cmp");
    const token: Token = {
      word: form.toLowerCase(),
      part: graded ? "comparative" : part,
      lemma: lemma === "_" ? undefined : lemma.toLowerCase(),
    };
    return id === "1" ? [{ word: "." }, token] : [token];
  });
}
