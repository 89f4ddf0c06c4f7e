import { sequenceResolver } from "@harmonia/constraints";
import { type Chart, membersOf, type Segment } from "@harmonia/phonology";
import { type Automaton, combine } from "../automaton/automaton.js";
import { type Pattern, patternMachines } from "../automaton/patterns.js";
import type { Lexicon } from "../words/lexicon.js";
import type { PhonotacticGrammar } from "./grammar.js";

/** Constraints and the definitions that they rest on, with or without weights that matter. */
export type Constraints = Pick<PhonotacticGrammar, "constraints" | "definitions">;

/** The constraints as sets of an inventory's symbols. */
export function patternsOf(
  { constraints, definitions = "" }: Constraints,
  chart: Chart,
  inventory: readonly Segment[],
): Pattern[] {
  const resolve = sequenceResolver(chart, inventory, definitions);
  return constraints.flatMap(({ name, rule = name }, constraint) => {
    const resolved = resolve(rule);
    const seen = membersOf(resolved.tier);
    return resolved.alternatives.map((sequence) => ({
      constraint,
      tier: seen.length < inventory.length ? seen : undefined,
      classes: sequence.map(({ members, boundary }) => [
        ...membersOf(members),
        ...(boundary ? [inventory.length] : []),
      ]),
    }));
  });
}

/** The symbols of a class that is written in the analysis file's notation. */
export function membersOfClass(
  text: string,
  chart: Chart,
  inventory: readonly Segment[],
): number[] {
  return membersOf(sequenceResolver(chart, inventory)(`*[] on ${text}`).tier);
}

export function automatonOf(
  given: Constraints,
  { chart, inventory }: Pick<Lexicon, "chart" | "inventory">,
): Automaton {
  const machines = patternMachines(inventory.length, patternsOf(given, chart, inventory));
  return combine(inventory.length, given.constraints.length, machines);
}
