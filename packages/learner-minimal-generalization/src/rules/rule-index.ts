import type { Word } from "../words/alphabet.js";
import type { Context } from "./generalize.js";

/** What the index needs to know of a rule. */
interface Indexed {
  change: number;
  context: Context;
  ceiling: number;
}

/** A tree of fixed segments: first those on the left, and from each such node those on the right. */
export interface Cell<Rule> {
  /** For each change, its rules with exactly these segments, the highest ceiling first. */
  rules: Rule[][];
  left: Map<number, Cell<Rule>> | undefined;
  right: Map<number, Cell<Rule>> | undefined;
}

const emptyCell = <Rule>(): Cell<Rule> => ({ rules: [], left: undefined, right: undefined });

export class RuleIndex<Rule extends Indexed> {
  readonly root = emptyCell<Rule>();

  constructor(readonly all: Rule[]) {
    const lists: Rule[][] = [];
    for (const rule of all) {
      const { left, right } = rule.context;
      const { rules } = descend(descend(this.root, "left", left), "right", right);
      if (!rules[rule.change]) {
        rules[rule.change] = [];
        lists.push(rules[rule.change]);
      }
      rules[rule.change].push(rule);
    }
    for (const list of lists) list.sort((a, b) => b.ceiling - a.ceiling);
  }
}

function descend<Rule>(from: Cell<Rule>, side: "left" | "right", segments: Word): Cell<Rule> {
  let cell = from;
  for (let at = 0; at < segments.length; at++) {
    const children = cell[side] ?? new Map<number, Cell<Rule>>();
    cell[side] = children;
    cell = children.get(segments.charCodeAt(at)) ?? emptyCell<Rule>();
    children.set(segments.charCodeAt(at), cell);
  }
  return cell;
}
