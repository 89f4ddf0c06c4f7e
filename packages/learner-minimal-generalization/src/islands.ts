import { finish } from "@harmonia/core";
import { describer, EXAMPLES, type RuleDescription } from "./describe.js";
import type { InflectOptions } from "./inflect.js";
import type { InflectionGrammar } from "./learn.js";
import { reliability } from "./rules/confidence.js";
import type { Family, Rule } from "./rules/family.js";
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
export function islands(grammar: InflectionGrammar, options: InflectOptions = {}): Island[] {
  return finish(islandsInChunks(grammar, options));
}

/** As `islands`, yielding the share of the work that is done. */
export function* islandsInChunks(
  grammar: InflectionGrammar,
  { examples = EXAMPLES }: InflectOptions = {},
): Generator<number, Island[]> {
  const describe = describer(grammar, examples);
  const changes = grammar.rules.families
    .flatMap((family) =>
      Array.from(family.overall.hits, (uses, change) => ({ family, change, uses })),
    )
    .filter(({ uses }) => uses >= FEWEST_HITS)
    .sort((a, b) => b.uses - a.uses);
  const found: Island[] = [];
  for (const [done, { family, change, uses }] of changes.entries()) {
    yield done / changes.length;
    const general = reliability(uses, family.overall.scope);
    for (const rule of islandsOf(family, change, general)) {
      const { hits, scope } = rule;
      found.push({ ...describe(rule), confidence: confidenceOf(rule), hits, scope, general });
    }
  }
  return found;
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
