import type { Constraint } from "@harmonia/core";
import type { Chart } from "@harmonia/phonology";
import { type Analysis, compileAnalysis } from "./compile/analysis.js";
import { generateTableaux } from "./tableaux/generate.js";

/** What the lines at the top of an analysis file would say. */
export interface Notation {
  chart?: Chart;
  /** Such as `{ Stop: "{p, t, k}" }`. `C` and `V` need no definition. */
  classes?: Readonly<Record<string, string>>;
  /** Sequences that are one segment, and segments that GEN may use. */
  segments?: readonly string[];
}

export interface ConstraintOptions extends Notation {
  /** Such as `"_ #"` or `"onset"`. */
  context?: string;
  /** The tier, such as `"V"`. */
  on?: string;
}

type Faithfulness = ConstraintOptions & {
  /** The class of segments that it protects. */
  of?: string;
};

function analysisOf(
  line: string,
  { chart, classes = {}, segments = [] }: Notation,
  forms?: string[],
): Analysis {
  const lines = Object.entries(classes).map(([name, members]) => `${name} = ${members}`);
  if (segments.length > 0) lines.push(`segments: ${segments.join(", ")}`);
  return compileAnalysis([...lines, line].join("\n"), { chart, forms });
}

/**
 * A constraint from anything that may follow a name in an analysis file.
 * @example
 * rule("AllFeetLeft", "align foot left");
 */
export function rule(
  name: string,
  text: string,
  options: ConstraintOptions = {},
): Constraint<unknown, unknown> {
  const { context, on } = options;
  const line = `${name}: ${text}${context ? ` / ${context}` : ""}${on ? ` on ${on}` : ""}`;
  return analysisOf(line, options).constraints[0];
}

/**
 * One violation for each place at which a sequence begins.
 * @example
 * ban("Agree(back)", "[αback][-αback]", { on: "V" });
 */
export function ban(
  name: string,
  sequence: string,
  options?: ConstraintOptions,
): Constraint<unknown, unknown> {
  return rule(name, `*${sequence}`, options);
}

/** One violation for each input segment that is deleted. */
export function max(name: string, options: Faithfulness = {}): Constraint<unknown, unknown> {
  return rule(name, `max ${options.of ?? ""}`, options);
}

/** One violation for each output segment that is inserted. */
export function dep(name: string, options: Faithfulness = {}): Constraint<unknown, unknown> {
  return rule(name, `dep ${options.of ?? ""}`, options);
}

/** One violation for each segment whose value for a feature changes. */
export function ident(
  name: string,
  feature: string,
  options: Faithfulness = {},
): Constraint<unknown, unknown> {
  return rule(name, `ident ${feature}${options.of ? ` in ${options.of}` : ""}`, options);
}

export interface GenOptions extends Notation {
  /** A class, or `true` for any segment. */
  delete?: string | true;
  insert?: readonly string[];
  /** Such as `"voice in [-sonorant]"` or `"a to e"`. */
  change?: readonly string[];
  /** Two classes, such as `"C V"`. */
  swap?: string;
  fuse?: string;
  atMost?: number;
}

/**
 * A GEN function for the `candidates` of a tableau.
 * @example
 * tableau({ input: "bad", candidates: gen({ delete: "C", insert: ["ə"], atMost: 1 }) });
 */
export function gen(options: GenOptions): (input: string) => string[] {
  const parts = (["delete", "insert", "change", "swap", "fuse"] as const).flatMap((kind) =>
    [options[kind] ?? []].flat().map((what) => (what === true ? kind : `${kind} ${what}`)),
  );
  const line = `gen: ${[...parts, `at most ${options.atMost ?? 1e6}`].join(", ")}`;
  return (input) => [
    ...generateTableaux([input], analysisOf(line, options, [input])).data.surfaces,
  ];
}
