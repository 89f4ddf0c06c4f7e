/** Takes the ARPAbet of a stem and gives that of the whole word. */
type Attach = (stem: string) => string;

const add =
  (phones: string): Attach =>
  (stem: string): string =>
    `${stem} ${phones}`;

const S: Attach = (stem) =>
  `${stem} ${/\b(?:S|Z|SH|ZH|CH|JH)$/.test(stem) ? "IH0 Z" : /\b(?:P|T|K|F|TH)$/.test(stem) ? "S" : "Z"}`;

const ED: Attach = (stem) =>
  `${stem} ${/\b[TD]$/.test(stem) ? "IH0 D" : /\b(?:P|K|F|TH|S|SH|CH)$/.test(stem) ? "T" : "D"}`;

/** Suffixes that leave the stress where it is, by their spelling. The longer of two comes first. */
export const SUFFIXES: readonly (readonly [spelling: RegExp, attach: Attach])[] = [
  [/ness$/, add("N AH0 S")],
  [/less$/, add("L AH0 S")],
  [/ment$/, add("M AH0 N T")],
  [/some$/, add("S AH0 M")],
  [/like$/, add("L AY2 K")],
  [/able$/, add("AH0 B AH0 L")],
  [/(?<=[eo]r)ous$/, add("AH0 S")],
  [/ful$/, add("F AH0 L")],
  [/ing$/, add("IH0 NG")],
  [/ish$/, add("IH0 SH")],
  [/est$/, add("AH0 S T")],
  [/eth$/, add("AH0 TH")],
  [/(?<=ic)al$/, add("AH0 L")],
  [/(?<=ic)ally$/, add("L IY0")],
  // Able, ably.
  [/(?<=[bpt]l)y$/, (stem: string): string => `${stem.replace(/ AH0 L$/, " L")} IY0`],
  [/ly$/, (stem: string): string => `${stem.replace(/ L$/, "").replace(/IY0$/, "AH0")} L IY0`],
  [/(?:ed|'d)$/, ED],
  [/er$/, add("ER0")],
  [/(?:'s|s'|(?<!s)s)$/, S],
  [/(?<=[sxzhio])es$/, S],
  [/(?<![aeiou])y$/, add("IY0")],
];

/** Prefixes that leave the main stress on the stem. */
export const PREFIXES: readonly (readonly [spelling: RegExp, phones: string])[] = [
  [/^under-?/, "AH2 N D ER0"],
  [/^over-?/, "OW2 V ER0"],
  [/^super-?/, "S UW2 P ER0"],
  [/^non-?/, "N AA2 N"],
  [/^dis/, "D IH0 S"],
  [/^mis/, "M IH0 S"],
  [/^un-?/, "AH0 N"],
  [/^in/, "IH0 N"],
  [/^im(?=[bp])/, "IH0 M"],
  [/^(?:il(?=l)|im(?=m)|ir(?=r))/, "IH0"],
  [/^re-?/, "R IY0"],
];

/** British spellings, and the American ones that CMUdict lists. */
export const RESPELLINGS: readonly (readonly [british: RegExp, american: string])[] = [
  [/(?<=[aeiou].+)our/, "or"],
  [/(?<=...[iy])s(?=e[drs]?$|ing$|ation|able$)/, "z"],
  [/(?<=[btg])re$/, "er"],
  [/(?<=[aeiou].*[aeiou])ll(?=ed|ing|er|ous)/, "l"],
  [/(?<=[^aeiou])[ao]e(?=[^aeiou].)|æ|œ/, "e"],
  [/(?<=[fct]en)ce/, "se"],
  [/(?<=[aeiou])lful/, "llful"],
];
