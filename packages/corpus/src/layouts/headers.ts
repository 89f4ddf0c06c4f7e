import { headerKey } from "../sheets/sheet.js";

/** What people call each column, as `headerKey` leaves it. */
const NAMES = {
  input: "input inputs in inputform word item",
  ur: "ur urs underlying underlyingform underlyingrepresentation",
  output: "output outputs out candidate candidates cand cands outputform form",
  surface: "surface sr srs surfaceform surfacerepresentation overt overtform",
  hidden: "hidden hr hiddenstructure structure parse",
  probability: "probability probabilities obsprob",
  frequency:
    "frequency frequencies freq freqs count counts n tokens observed obs obsfreq observedfrequency " +
    "tokenfrequency tokenfreq p prob proportion percent percentage % winner winners win opt optimal optimum attested",
  total: "tabprob",
} as const;

export type HeaderKind = keyof typeof NAMES;

const KINDS = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) =>
    names.split(" ").map((name) => [name, kind as HeaderKind] as const),
  ),
);

export function kindOf(header: string): HeaderKind | undefined {
  return KINDS.get(headerKey(header));
}

export function namesCounts(header: string): boolean {
  return kindOf(header) === "frequency" || kindOf(header) === "probability";
}

export function namesWinners(header: string): boolean {
  return /^(?:win(?:ners?)?|opt(?:imal|imum)?|attested)$/.test(headerKey(header));
}

/** Such a label settles a doubt about a row. It raises none, since it may be a word. */
export function namesAside(label: string): boolean {
  return /^(?:(?:grand |sub)?totals?|sum|weights?)(?::| |$)/i.test(label);
}

/** Blank, or what R and pandas put in place of a blank header. */
export function isUnnamed(header: string): boolean {
  return /^(?:|NA|X|X\.\d+|\.\.\.\d+|Unnamed: \d+)$/.test(header);
}

/** Whether a header is plainly a constraint's, for where a frequency column might stand. */
export function namesConstraint(header: string): boolean {
  return /^(?:\*|max|dep|id\b|ident|faith|align|no[- ]?coda|ons|agree|ocp|parse|ft-?bin|c(?:on)?\d)/i.test(
    header,
  );
}

export function namesRemarks(header: string): boolean {
  return /^(?:notes?|comments?|remarks?|gloss(?:es)?|source|lexemes?|speciallex)$/.test(
    headerKey(header),
  );
}

/** What spreadsheets and maxent.ot call the columns that they work out. It settles a doubt. */
export function namesResult(header: string): boolean {
  return /^(?:(?:e\^?|exp)?\(?(?:h|ℋ|harmony|(?:harmony|penalty)?score)\)?(?:\(\w\))?|(?:ur)?penalty|maxentvalue|p\*?|(?:ln)?z|p\(.*\)|winners|expected|error|loglikelihood|(?:obs(?:erved)?)?(?:prob(?:ability)?)?|pred(?:icted.*)?)$/.test(
    headerKey(header).replace("−", "") || "-",
  );
}
