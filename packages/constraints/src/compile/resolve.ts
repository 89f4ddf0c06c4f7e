import { InputError } from "@harmonia/core";
import { type Chart, type Segment, type SegmentSet, setOf } from "@harmonia/phonology";
import type { Slot, Test } from "../automata/matcher.js";
import { quoting } from "../syntax/errors.js";
import { parseAnalysis } from "../syntax/parse.js";
import type { Statement } from "../syntax/tree.js";
import { bareSymbol } from "../tapes/alphabet.js";
import { setUp } from "./setup.js";
import { isSegment } from "./slots.js";

export interface ResolvedSequence {
  tier: SegmentSet;
  /** A sequence for each way of giving the variables values. No place matches two of them. */
  alternatives: { members: SegmentSet; boundary: boolean }[][];
}

/**
 * Makes a function that reads a starred sequence of fixed length as sets of an inventory's segments,
 * for a learner that sums over all strings. `definitions` are the lines that the sequences rest on.
 * @example
 * sequenceResolver(chart, inventory)("*[αback][-αback] on V").alternatives.length; // 2
 */
export function sequenceResolver(
  chart: Chart,
  inventory: readonly Segment[] = chart.segments,
  definitions = "",
): (sequence: string) => ResolvedSequence {
  const { scope } = quoting(definitions, undefined, () => setUp(parseAnalysis(definitions), chart));
  // The definitions may have added to the chart, which then makes its own segments.
  const symbols = new Map(
    inventory.map((segment) => [segment, bareSymbol(scope.chart.find(segment.symbol) ?? segment)]),
  );
  const members = (test: Test): SegmentSet =>
    setOf(inventory, (segment) => test(symbols.get(segment) ?? bareSymbol(segment)));

  return (sequence) => {
    const text = definitions + sequence;
    const statements = parseAnalysis(text);
    return quoting(text, undefined, () => resolve(statements, sequence));
  };

  function resolve(statements: readonly Statement[], text: string): ResolvedSequence {
    const last = statements.at(-1);
    const rule =
      last?.kind === "constraint" && last.rule.kind === "ban" && !last.rule.context
        ? last.rule
        : undefined;
    const pattern = scope.sequence(rule?.items ?? []);
    const slots = pattern.filter((part) => part.kind === "slot");
    const onTier = rule?.tier ? scope.test(rule.tier) : isSegment;
    if (!rule || slots.length < pattern.length || scope.flagsUsed !== 0) {
      throw new InputError(
        `"${text.trim()}" is not a plain sequence of classes and word edges, such as *[+voice]#.`,
      );
    }
    const tier = members(onTier);
    const values = (slot: Slot["variables"][number]): string[] =>
      [...symbols.values()].flatMap((symbol) => slot.valueOf(symbol) ?? []);
    let assignments = [new Map<string, string>()];
    // The plain use of a variable says what values it has; the negated one takes any other.
    for (const variable of slots
      .flatMap(({ variables }) => variables)
      .sort((a, b) => +a.opposite - +b.opposite)) {
      if (assignments[0]?.has(variable.name)) continue;
      const all = [...new Set([...values(variable), ...(variable.opposite ? ["+", "-"] : [])])];
      assignments = assignments.flatMap((known) =>
        all.map((value) => new Map([...known, [variable.name, value]])),
      );
    }
    const alternatives = assignments.map((known) =>
      slots.map(({ test, variables }) => {
        const holds: Test = (symbol) =>
          test(symbol) &&
          variables.every(
            ({ name, opposite, valueOf: read }) =>
              read(symbol) !== undefined && (read(symbol) === known.get(name)) !== opposite,
          );
        return { members: members(holds) & tier, boundary: holds(bareSymbol(undefined)) };
      }),
    );
    return { tier, alternatives };
  }
}
