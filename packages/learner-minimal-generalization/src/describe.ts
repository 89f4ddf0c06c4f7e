import { cached } from "./cached.js";
import type { InflectionGrammar } from "./learn.js";
import type { Rule } from "./rules/family.js";
import { ruleWriter } from "./rules/notation.js";
import { nameOf } from "./words/lexicon.js";

export interface RuleDescription {
  /** Such as `ɪ → ʌ / {l, ɹ} __ ŋ #`. */
  rule: string;
  /** The first known words for which it gives the attested form. */
  for: string[];
  /** The first that it fits but gets wrong. */
  against: string[];
}

export const EXAMPLES = 5;

/** Makes a function that writes a rule out, with up to so many of its words. */
export function describer(
  { lexicon, rules }: InflectionGrammar,
  examples: number,
): (rule: Rule) => RuleDescription {
  const write = ruleWriter(lexicon, rules.tails);
  const described = new Map<Rule, RuleDescription>();
  return (rule) =>
    cached(described, rule, () => {
      const { family, context, change, hits, scope } = rule;
      const sites = family.sitesWith(context.left, context.right);
      const [right, wrong] = [[] as string[], [] as string[]];
      const wanted = Math.min(examples, hits) + Math.min(examples, scope - hits);
      for (let at = 0; at < sites.length && right.length + wrong.length < wanted; ) {
        const { entry } = sites[at];
        let list: string[] | undefined;
        for (; at < sites.length && sites[at].entry === entry; at++) {
          if (list === right || !family.tailsFit(context, sites[at])) continue;
          list = sites[at].hits.includes(change) ? right : wrong;
        }
        if (list && list.length < examples) list.push(nameOf(rules.entries[entry]));
      }
      return { rule: write(rule), for: right, against: wrong };
    });
}
