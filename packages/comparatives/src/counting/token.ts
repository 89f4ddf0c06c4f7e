export interface Token {
  /** In lower case. Punctuation marks are tokens too. */
  word: string;
  /** In plain text: written with one capital, as a name is. */
  capital?: boolean;
  /** In tagged text: the part of speech, if it is one that matters here. */
  part?: "adjective" | "comparative" | "adverb";
  lemma?: string;
}

/** One use of an adjective. */
export interface Use {
  adjective: string;
  form: "er" | "more" | "plain";
}

/** The token at an offset from the one being judged. Past the text's ends there are full stops. */
export type Window = (offset: number) => Token;

/** The farthest that a rule may look to either side. */
export const REACH = 6;

/** After these an adjective is neither plain nor one of the two comparatives. */
export const OTHER_DEGREES: ReadonlySet<string> = new Set(["more", "most", "less", "least"]);
