import { finish } from "@harmonia/core";
import { describer, EXAMPLES, type RuleDescription } from "./describe.js";
import type { InflectOptions } from "./inflect.js";
import type { InflectionGrammar } from "./learn.js";
import { derivations } from "./rules/apply.js";
import { reliability } from "./rules/confidence.js";
import type { Family, Rule } from "./rules/family.js";
import { knownStems } from "./rules/held-out.js";
import { confidenceOf } from "./rules/impugn.js";

export interface Island extends RuleDescription {
  confidence: number;
  hits: number;
  scope: number;
  /** The reliability of its change with no context. */
  general: number;
}

const FEWEST_HITS = 3;
const ISLANDS_OF_A_CHANGE = 3;
/** Past its best rules, a change has only variations on them. */
const RULES_TRIED = 200;

/**
 * The islands of reliability: contexts in which a change does better than it does in general. Each
 * change has up to three that hold mostly different words. The commonest changes come first.
 *
 * @example
 * islands(await englishPastTense()).map(({ rule, hits, scope }) => `${rule}: ${hits} of ${scope}`);
 */
export function islands(
  grammar: InflectionGrammar,
  { examples = EXAMPLES }: InflectOptions = {},
): Island[] {
  const describe = describer(grammar, examples);
  return grammar.rules.families
    .flatMap((family) =>
      Array.from(family.overall.hits, (uses, change) => ({ family, change, uses })),
    )
    .filter(({ uses }) => uses >= FEWEST_HITS)
    .sort((a, b) => b.uses - a.uses)
    .flatMap(({ family, change, uses }) => {
      const general = reliability(uses, family.overall.scope);
      return islandsOf(family, change, general).map((rule) => {
        const { hits, scope } = rule;
        return { ...describe(rule), confidence: confidenceOf(rule), hits, scope, general };
      });
    });
}

function islandsOf(family: Family, change: number, general: number): Rule[] {
  const best = family.rules.all
    .filter((rule) => rule.change === change)
    .filter(({ hits, ceiling }) => hits >= FEWEST_HITS && ceiling > general)
    .sort((a, b) => b.ceiling - a.ceiling)
    .slice(0, RULES_TRIED)
    .filter((rule) => confidenceOf(rule) > general)
    .sort((a, b) => confidenceOf(b) - confidenceOf(a));
  const [chosen, covered] = [[] as Rule[], new Set<number>()];
  for (const rule of best) {
    const { context } = rule;
    const words = family
      .sitesWith(context.left, context.right)
      .filter((site) => site.hits.includes(change) && family.tailsFit(context, site));
    if (2 * words.filter(({ entry }) => covered.has(entry)).length > words.length) continue;
    for (const { entry } of words) covered.add(entry);
    if (chosen.push(rule) === ISLANDS_OF_A_CHANGE) break;
  }
  return chosen;
}

/** How a known pair fares under the rules of the other words. */
export interface HeldOutScore {
  input: string;
  output: string;
  label?: string;
  confidence: number;
  /** The best form that the stem does not have, if rules derive one. */
  rival: string | null;
  rivalConfidence: number;
  /** Whether the rival is the better, or no rule derives the pair. */
  isException: boolean;
}

/**
 * Scores each known pair as if its stem were new. The most exceptional come first.
 *
 * @example
 * leaveOneOut(grammar).filter(({ isException }) => isException);
 */
export function leaveOneOut(grammar: InflectionGrammar): HeldOutScore[] {
  return finish(leaveOneOutInChunks(grammar));
}

/** As `leaveOneOut`, yielding the share of the work that is done. */
export function* leaveOneOutInChunks({
  lexicon,
  rules,
}: InflectionGrammar): Generator<number, HeldOutScore[]> {
  const scores: HeldOutScore[] = [];
  for (const [done, heldOut] of knownStems(rules.entries).entries()) {
    const derived = derivations(rules.families, heldOut.stem, heldOut);
    const pairs = heldOut.entries.map((entry) => rules.entries[entry]);
    const [rival] = [...derived.values()]
      .filter(({ rule, form }) => rule && pairs.every((pair) => pair.form !== form))
      .sort((a, b) => b.confidence - a.confidence);
    const rivalConfidence = rival?.confidence ?? 0;
    for (const { input, output, label, form } of pairs) {
      const confidence = derived.get(form)?.confidence ?? 0;
      scores.push({
        input,
        output,
        label,
        confidence,
        rival: rival ? lexicon.alphabet.write(rival.form, lexicon.spaced) : null,
        rivalConfidence,
        isException: confidence === 0 || confidence < rivalConfidence,
      });
    }
    if (done % 200 === 0) yield scores.length / rules.entries.length;
  }
  return scores.sort(
    (a, b) => a.confidence - a.rivalConfidence - (b.confidence - b.rivalConfidence),
  );
}
