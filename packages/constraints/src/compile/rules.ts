import type { ConstraintKind } from "@harmonia/core";
import { didYouMean } from "@harmonia/phonology";
import { conjoin, type Machine, restrict, search, sum, tally } from "../automata/machines.js";
import { Matcher, type Pattern, type Slot, type Test } from "../automata/matcher.js";
import { mistake, placing } from "../syntax/errors.js";
import type { ClassNode, Context, Item, Rule, Scoped } from "../syntax/tree.js";
import { Flag, type Tape } from "../tapes/alphabet.js";
import { contrastOf } from "./dimensions.js";
import type { Scope } from "./scope.js";
import { EDGE, GAP, isKept, isNucleus, isSegment, isUnmatched, slot } from "./slots.js";

export interface CompiledRule {
  machine: Machine;
  kind: ConstraintKind;
}

/** What a rule may refer to. */
export interface Surroundings {
  scope: Scope;
  earlier: ReadonlyMap<string, CompiledRule>;
  wordLists: ReadonlyMap<string, string[]>;
  /** The lists of words that rules have used, which the word's tape tells apart. */
  usedLists: string[][];
}

export function compileRule(rule: Rule, around: Surroundings): CompiledRule {
  const { scope } = around;
  switch (rule.kind) {
    case "reference":
      return around.earlier.get(rule.name) as CompiledRule;
    case "and":
    case "or": {
      const parts = rule.parts.map((part) => compileRule(part, around));
      return {
        machine: (rule.kind === "and" ? conjoin : sum)(parts.map(({ machine }) => machine)),
        kind: parts.every(({ kind }) => kind === "faithfulness") ? "faithfulness" : "markedness",
      };
    }
    case "for":
    case "except": {
      const { words } = rule;
      const list = Array.isArray(words) ? words : around.wordLists.get(words.text);
      if (!list && !Array.isArray(words)) {
        const cure =
          didYouMean(words.text, around.wordLists.keys()) ||
          ` Define it, as in "${words.text} = words {pat, kat}".`;
        throw mistake(`No list of words is named "${words.text}".${cure}`, words.at);
      }
      const { machine, kind } = compileRule(rule.rule, around);
      return {
        machine: restrict(machine, around.usedLists.push(list ?? []) - 1, rule.kind === "for"),
        kind,
      };
    }
    case "ban": {
      const target = scope.sequence(rule.items);
      const matcher = new Matcher(target);
      if (matcher.isMatched(matcher.start))
        throw mistake(
          "Everything in this sequence is optional, so it would match everywhere.",
          rule.at,
        );
      if (rule.context?.itself && target.length > 1)
        throw mistake('The context needs a blank, as in "/ _ #".', rule.at);
      return { machine: inContext("output", target, rule, scope), kind: "markedness" };
    }
    case "align": {
      const counted = slot(rule.by ? scope.test(rule.by) : isNucleus);
      const foot: Item = { kind: "boundary", mark: rule.side === "left" ? "(foot" : "foot)" };
      const aligned = scope.sequence([
        rule.item.kind === "letters" && rule.item.text === "foot" ? foot : rule.item,
      ]);
      const target = rule.side === "left" ? [counted, GAP, ...aligned] : [...aligned, GAP, counted];
      return { machine: search("output", [], target, { everyEnd: true }), kind: "markedness" };
    }
    default:
      scope.isFaithful = true;
      return { machine: faithfulness(rule, scope), kind: "faithfulness" };
  }
}

/** The correspondence constraints of McCarthy and Prince (1995). */
function faithfulness(rule: Rule, scope: Scope): Machine {
  const classOf = (node?: ClassNode): Test => (node ? scope.test(node) : isSegment);
  const onBothTapes = (before: Pattern[], after: Pattern[]): Machine[] =>
    (["input", "output"] as const).map((tape) =>
      search(tape, before, [slot(isUnmatched), ...after]),
    );
  switch (rule.kind) {
    case "max":
    case "dep": {
      const isMember = classOf(rule.of);
      const target = slot((symbol) => isUnmatched(symbol) && isMember(symbol));
      return inContext(rule.kind === "max" ? "input" : "output", [target], rule, scope);
    }
    case "ident": {
      const isMember = classOf(rule.of);
      const named = rule.features.length > 0 ? rule.features : [{ name: "segment" }];
      const contrasts = named.map(({ name, sign, at }) => ({
        sign,
        ...placing(at, () => contrastOf(scope.chart, name)),
      }));
      const isChanged: Test = (symbol) =>
        symbol.sources.some(
          (source) =>
            isMember({ ...symbol, segment: source, surface: symbol.segment }) &&
            contrasts.some((contrast) => {
              const [from, to] = [
                contrast.valueOf(source),
                symbol.segment && contrast.valueOf(symbol.segment),
              ];
              return (
                from !== undefined &&
                to !== undefined &&
                from !== to &&
                from === (contrast.sign ?? from)
              );
            }),
        );
      return inContext("output", [slot(isChanged)], rule, scope);
    }
    case "anchor":
      return conjoin([
        sum(rule.side === "left" ? onBothTapes([EDGE], []) : onBothTapes([], [EDGE])),
      ]);
    case "contiguity":
      return sum(onBothTapes([slot(isKept), GAP], [GAP, slot(isKept)]));
    case "linearity":
      return tally("output", ({ crossings }) => crossings);
    case "uniformity":
      return tally("output", ({ sources }) => Number(sources.length > 1));
    default:
      return tally("input", ({ flags }) => Number((flags & Flag.split) !== 0));
  }
}

export function inContext(
  tape: Tape,
  target: Pattern[],
  { context, tier }: Scoped,
  scope: Scope,
): Machine {
  const { before = [], after = [], itself }: Partial<Context> = context ?? {};
  const [first, ...rest] = target;
  const own = itself && scope.test(itself);
  const narrowed = own && first.kind === "slot" ? both(first, own) : first;
  const pattern = [narrowed, ...rest, ...scope.sequence(after)];
  return search(tape, scope.sequence(before), pattern, { tier: tier && scope.test(tier) });
}

function both({ test, variables }: Slot, other: Test): Slot {
  return slot((symbol) => test(symbol) && other(symbol), variables);
}
