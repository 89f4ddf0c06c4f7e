import type { Word } from "../words/alphabet.js";
import type { Rule } from "./family.js";

/** A tree of fixed segments: first those on the left, and from each such node those on the right. */
export interface Cell {
  /** For each change, its rules with exactly these segments, the highest ceiling first. */
  rules: Rule[][];
  left: Map<number, Cell> | undefined;
  right: Map<number, Cell> | undefined;
}

const emptyCell = (): Cell => ({ rules: [], left: undefined, right: undefined });

export class RuleIndex {
  readonly root = emptyCell();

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

function descend(from: Cell, side: "left" | "right", segments: Word): Cell {
  let cell = from;
  for (let at = 0; at < segments.length; at++) {
    const children = cell[side] ?? new Map<number, Cell>();
    cell[side] = children;
    cell = children.get(segments.charCodeAt(at)) ?? emptyCell();
    children.set(segments.charCodeAt(at), cell);
  }
  return cell;
}
