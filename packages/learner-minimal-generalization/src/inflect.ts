import { type Diagnostic, finish } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { describer, EXAMPLES } from "./describe.js";
import type { InflectionGrammar } from "./learn.js";
import { logOdds } from "./models/maxent.js";
import type { LeftOut } from "./words/lexicon.js";
import { segmentWugs, type Wug } from "./words/wugs.js";

export interface Prediction {
  input: string;
  output: string;
  /** Of the best rule that derives the form. With no such rule, these three are 0. */
  confidence: number;
  hits: number;
  scope: number;
  /** The prediction of speakers' ratings. Higher is better. */
  score: number;
  /** The form's share of the stem's similarity to known stems. Null unless it is used or asked for. */
  analogy: number | null;
  /** In the MaxEnt model. */
  probability: number;
  rule: string | null;
  for: string[];
  against: string[];
  rating?: number;
}

export interface Inflection {
  /** In the order of the wugs. A bare stem has a row for each form that rules derive, best first. */
  predictions: Prediction[];
  leftOut: LeftOut[];
  diagnostics: Diagnostic[];
}

export interface InflectOptions {
  /** How many known words to list for and against each rule. Left out: 5. */
  examples?: number;
  /** Gives each form its analogy even where the score has no use for it. That takes longer. */
  analogy?: boolean;
}

/**
 * Inflects new stems, and scores given forms.
 *
 * @example
 * const { predictions } = inflect(await englishPastTense(), ["splɪŋ", { input: "flip", output: "flɛpt" }]);
 */
export function inflect(
  grammar: InflectionGrammar,
  wugs: Iterable<string | Wug>,
  options: InflectOptions = {},
): Inflection {
  return finish(inflectInChunks(grammar, wugs, options));
}

/** As `inflect`, yielding the share of the work that is done. */
export function* inflectInChunks(
  grammar: InflectionGrammar,
  wugs: Iterable<string | Wug>,
  { examples = EXAMPLES, analogy: isAsked = false }: InflectOptions = {},
): Generator<number, Inflection> {
  const { read, byStem, leftOut } = segmentWugs(grammar.lexicon, wugs);
  const describe = describer(grammar, examples);
  const { score } = grammar.options;
  const withAnalogy = isAsked || score === "analogy" || grammar.weights.Analogy > 0;
  const rows = new Map<Wug, Prediction[]>();
  for (const stem of [...byStem.keys()].sort()) {
    const items = byStem.get(stem) ?? [];
    const candidates = grammar.assess(stem, {
      asked: items.flatMap(({ form }) => form ?? []),
      withAnalogy,
    });
    const odds = logOdds(candidates, grammar.weights);
    for (const item of items) {
      const predictions: Prediction[] = [];
      candidates.forEach(({ form, rule, confidence, hits, scope, analogy }, at) => {
        if (item.form === undefined ? !rule : form !== item.form) return;
        const described = rule && describe(rule);
        predictions.push({
          input: item.input,
          output: item.output ?? item.write(form),
          confidence,
          hits,
          scope,
          score: { maxent: odds[at], rules: confidence, analogy: analogy ?? 0 }[score],
          analogy,
          probability: 1 / (1 + Math.exp(-odds[at])),
          rule: described?.rule ?? null,
          for: described?.for ?? [],
          against: described?.against ?? [],
          rating: item.rating,
        });
      });
      rows.set(
        item,
        predictions.sort((a, b) => b.score - a.score),
      );
      if (predictions.length === 0) leftOut.push({ input: item.input, reason: "No rule fits it." });
    }
    yield rows.size / read.length;
  }
  const restressed = [...new Set(read.filter((wug) => wug.restressed).map(({ input }) => input))];
  const message = `Stress was made to agree with the lexicon in ${listNames(restressed, 3)}: dropped if the lexicon marks none, or else put where stems of that length most often have it.`;
  return {
    predictions: read.flatMap((wug) => rows.get(wug) ?? []),
    leftOut,
    diagnostics: restressed.length > 0 ? [{ kind: "stress", constraints: [], message }] : [],
  };
}
