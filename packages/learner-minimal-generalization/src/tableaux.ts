import { type Dataset, finish } from "@harmonia/core";
import type { InflectionGrammar } from "./learn.js";
import { type Listed, toDataset } from "./models/listed.js";
import { CONSTRAINTS, OTHER } from "./models/maxent.js";
import { heldOutTableau } from "./models/training.js";
import { formsBy } from "./rules/apply.js";
import type { Rule } from "./rules/family.js";
import { knownStems } from "./rules/held-out.js";
import { ruleWriter } from "./rules/notation.js";
import { BOUNDARY } from "./words/alphabet.js";
import { segmentWugs, type Wug } from "./words/wugs.js";

const OTHER_LABEL = "(other)";

/**
 * A tableau for each wug, whose constraints are those of the MaxEnt model and whose counts are the
 * wugs' own. With `eachRule`, every rule that is some form's best is a constraint too: where the
 * rule fits a stem, each form that it does not derive violates it.
 *
 * @example
 * fitMaxEnt(wugTableaux(grammar, [{ input: "splɪŋ", output: "splʌŋ", count: 12 }, ...more]));
 */
export function wugTableaux(
  grammar: InflectionGrammar,
  wugs: Iterable<string | Wug>,
  options: { eachRule?: boolean } = {},
): Dataset {
  return finish(wugTableauxInChunks(grammar, wugs, options));
}

/** As `wugTableaux`, yielding the share of the work that is done. */
export function* wugTableauxInChunks(
  grammar: InflectionGrammar,
  wugs: Iterable<string | Wug>,
  { eachRule = false }: { eachRule?: boolean } = {},
): Generator<number, Dataset> {
  const { byStem } = segmentWugs(grammar.lexicon, wugs);
  const assessed = [];
  for (const [stem, items] of byStem) {
    const candidates = grammar.assess(stem, { asked: items.flatMap(({ form }) => form ?? []) });
    yield assessed.push({ stem, items, candidates }) / byStem.size;
  }
  const write = ruleWriter(grammar.lexicon, grammar.rules.tails);
  const used = assessed.flatMap(({ candidates }) => candidates.flatMap(({ rule }) => rule ?? []));
  const named = new Map<string, Rule>(eachRule ? used.map((rule) => [write(rule), rule]) : []);
  const tableaux = assessed.map(({ stem, items, candidates }): Listed => {
    const derived = Array.from(named.values(), (rule) => formsBy(rule, stem));
    const marks = (form: string): number[] =>
      derived.map((forms) => Number(forms.length > 0 && !forms.includes(form)));
    const rows = candidates.map(({ form, violations }) => {
      const asked = items.filter((item) => item.form === form);
      return {
        output: asked[0]?.output ?? items[0].write(form),
        count: asked.reduce((sum, { count = 0 }) => sum + count, 0),
        violations: [...violations, ...marks(form)],
      };
    });
    const other = { output: OTHER_LABEL, count: 0, violations: [...OTHER, ...marks(BOUNDARY)] };
    return { input: items[0].input, rows: [...rows, other] };
  });
  return toDataset([...CONSTRAINTS, ...named.keys()], tableaux);
}

/** A tableau for each known stem, judged as if it were new, with its attested forms as winners. */
export function* lexiconTableauxInChunks({
  lexicon,
  rules,
  assess,
}: InflectionGrammar): Generator<number, Dataset> {
  const stems = knownStems(rules.entries);
  const tableaux: Listed[] = [];
  for (const heldOut of stems) {
    const rows = heldOutTableau(rules.entries, assess, heldOut).map((row) => ({
      ...row,
      output:
        row.output === BOUNDARY ? OTHER_LABEL : lexicon.alphabet.write(row.output, lexicon.spaced),
    }));
    yield tableaux.push({ input: rules.entries[heldOut.entries[0]].input, rows }) / stems.length;
  }
  return toDataset(CONSTRAINTS, tableaux);
}
