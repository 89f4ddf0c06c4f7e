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
    "tokenfrequency tokenfreq p prob proportion percent winner winners win opt optimal optimum attested",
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

/** A column that may give the frequencies over again, as shares. */
export function namesShares(header: string): boolean {
  return /^(?:obs(?:erved)?|rel(?:ative)?)?(?:prop(?:ortion)?|prob(?:ability)?|percent(?:age)?|%|share)$|^rel(?:ative)?freq/.test(
    headerKey(header),
  );
}

export function namesHarmony(header: string): boolean {
  return /^(?:h|ℋ|harmony|(?:harmony|penalty)?score)(?:\(\w\))?$/.test(headerKey(header));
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

/** The columns that maxent.ot and others add when they save their predictions. */
export function namesPrediction(header: string): boolean {
  return /^(?:pred(?:icted)?(?:$|[ ._:])|trial[ ._]?id$)/i.test(header);
}

/** The columns that a spreadsheet for Solver works out from the weights. */
export function namesResult(header: string): boolean {
  return (
    namesHarmony(header) ||
    /^(?:(?:ur)?penalty|winners|(?:e\^?|exp)\(?(?:h(?:armony)?|score)\)?|maxentvalue|p\*|z|lnz|p\(.*\)|observed|loglikelihood|p|prob(?:ability)?|pred(?:icted)?.*)$/.test(
      headerKey(header).replace("−", ""),
    )
  );
}
