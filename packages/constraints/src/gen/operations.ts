import type { Segment } from "@harmonia/phonology";
import type { Machine } from "../automata/machines.js";
import type { Test } from "../automata/matcher.js";
import { inContext } from "../compile/rules.js";
import type { Setup } from "../compile/setup.js";
import { isSegment, isUnmatched, slot } from "../compile/slots.js";
import { mistake, placing } from "../syntax/errors.js";
import { printOperation } from "../syntax/print.js";
import type { ClassNode, Operation } from "../syntax/tree.js";
import { bareSymbol } from "../tapes/alphabet.js";
import { Counterparts } from "./counterparts.js";

/** One thing that GEN may do. */
export interface Edit {
  kind: "delete" | "insert" | "change" | "swap" | "fuse";
  /** As the analysis writes it. */
  text: string;
  /** What the input segments that it takes must be: none for an insertion, two for a swap or fusion. */
  takes: Test[];
  /** Violated if the input segments marked as unmatched stand in its context. */
  context?: Machine;
  /** What it may make of those segments. Deletion and swapping make nothing new. */
  results(taken: readonly Segment[]): Segment[];
}

/** `inventory` is read only when GEN runs, by which time every named segment is in it. */
export function compileEdit(
  operation: Operation,
  setup: Setup,
  inventory: ReadonlySet<Segment>,
): Edit {
  const { scope, archiphonemes } = setup;
  const classOf = (node?: ClassNode): Test => (node ? scope.test(node) : isSegment);
  const membersOf = (node: ClassNode): (() => Segment[]) => {
    const test = scope.test(node);
    return () => {
      const members = [...inventory].filter((segment) => test(bareSymbol(segment)));
      // "a" names ˈa too, but to insert a is not to insert ˈa.
      const plain = members.filter(({ plain }) => !plain || !members.includes(plain));
      if (plain.length > 0) return plain;
      throw mistake(
        'No segment of the data is in this class. Name the segments, as in "insert {ə, ʔ}".',
        node.at,
      );
    };
  };
  const counterparts = (name: string): Counterparts =>
    new Counterparts(scope.chart, name, inventory, archiphonemes);
  const edit = (kind: Edit["kind"], takes: Test[], results: Edit["results"] = () => []): Edit => {
    const focus = Array.from({ length: Math.max(1, takes.length) }, () => slot(isUnmatched));
    const context = operation.context && inContext("input", focus, operation, scope);
    return { kind, text: printOperation(operation), takes, context, results };
  };
  switch (operation.kind) {
    case "delete":
      return edit("delete", [classOf(operation.of)]);
    case "insert":
      return edit("insert", [], membersOf(operation.of));
    case "replace":
      return edit("change", [classOf(operation.of)], membersOf(operation.to));
    case "change": {
      const { name, sign, at } = operation.feature;
      const finder = placing(at, () => counterparts(name));
      return edit("change", [classOf(operation.of)], ([segment]) =>
        sign && finder.dimension.valueOf(segment) !== sign ? [] : finder.all(segment),
      );
    }
    default: {
      const pair = scope
        .sequence(operation.pair)
        .map((part) =>
          part.kind === "slot" && part.variables.length === 0 ? part.test : undefined,
        );
      const [first, second] = pair;
      if (!first || !second || pair.length > 2) {
        throw mistake(
          `After "${operation.kind}" come two classes or segments, as in "${operation.kind} [+nasal] [-sonorant]".`,
          operation.at,
        );
      }
      if (operation.kind === "swap") return edit("swap", [first, second]);
      if (operation.to) return edit("fuse", [first, second], membersOf(operation.to));
      const places = placing(operation.at, () => counterparts("place"));
      return edit("fuse", [first, second], ([kept, other]) => {
        const fused = places.withValue(kept, places.dimension.valueOf(other));
        return fused ? [fused] : [];
      });
    }
  }
}
