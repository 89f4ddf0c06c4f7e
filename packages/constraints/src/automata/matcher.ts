import type { TapeSymbol } from "../tapes/alphabet.js";

export type Test = (symbol: TapeSymbol) => boolean;

/** `αback`: a feature whose value must be the same, or opposite, wherever the variable stands. */
export interface Variable {
  name: string;
  opposite: boolean;
  /** Undefined where the feature is unspecified, which matches nothing. */
  valueOf(symbol: TapeSymbol): string | undefined;
}

export interface Slot {
  kind: "slot";
  test: Test;
  variables: readonly Variable[];
}

/** A sequence whose classes have been looked up. */
export type Pattern =
  | Slot
  /** Holds if the next symbol has this flag, and takes up no symbol. */
  | { kind: "boundary"; flag: number }
  | { kind: "choice"; options: Pattern[][] }
  | { kind: "repeat"; body: Pattern[] }
  /** The end of the context that comes before. */
  | { kind: "focus" };

type Node =
  | (Exclude<Pattern, { kind: "choice" | "repeat" }> & { next: number })
  | { kind: "fork"; next: number[] }
  | { kind: "end" };

/**
 * The ways in which a match may be under way, sorted so that equal sets are equal arrays. Each is
 * a node's number, then a line for each variable that has a value.
 */
export type Progress = readonly string[];

const END = 0;

/** A nondeterministic automaton for a pattern (Thompson 1968), with variables. */
export class Matcher {
  private readonly nodes: Node[] = [{ kind: "end" }];
  readonly start: Progress;
  readonly slots: Slot[] = [];
  /** The boundary flags that it looks at. */
  boundaries = 0;

  constructor(pattern: readonly Pattern[]) {
    this.start = this.close([String(this.build(pattern, END))], 0);
  }

  /** Follows all that takes up no symbol, passing the boundaries in `flags`, as far as the focus. */
  close(progress: Progress, flags: number): Progress {
    const seen = new Set(progress);
    const stopped: string[] = [];
    for (const way of seen) {
      const node = this.nodeOf(way);
      if (node.kind === "fork") for (const next of node.next) seen.add(moved(way, next));
      else if (node.kind === "boundary" && flags & node.flag) seen.add(moved(way, node.next));
      else stopped.push(way);
    }
    return stopped.sort();
  }

  advance(progress: Progress, symbol: TapeSymbol): Progress {
    const ways = progress.flatMap((way) => {
      const node = this.nodeOf(way);
      if (node.kind !== "slot" || !node.test(symbol)) return [];
      const bound = bind(way, node.variables, symbol);
      return bound === undefined ? [] : moved(bound, node.next);
    });
    return this.close(ways, 0);
  }

  /** Those that have reached the focus, taken past it. */
  pastFocus(progress: Progress): Progress {
    return progress.flatMap((way) => {
      const node = this.nodeOf(way);
      return node.kind === "focus" ? moved(way, node.next) : [];
    });
  }

  isMatched(progress: Progress): boolean {
    return progress.some((way) => this.nodeOf(way).kind === "end");
  }

  /** What this matcher can tell of a symbol. */
  view(symbol: TapeSymbol): string {
    const seen = this.slots.map(({ test, variables }) =>
      test(symbol) ? `+${variables.map((variable) => variable.valueOf(symbol))}` : "",
    );
    return `${symbol.flags & this.boundaries} ${seen.join("|")}`;
  }

  private nodeOf(way: string): Node {
    return this.nodes[Number.parseInt(way, 10)];
  }

  private build(pattern: readonly Pattern[], last: number): number {
    const add = (node: Node): number => this.nodes.push(node) - 1;
    return pattern.reduceRight((next, part) => {
      if (part.kind === "choice")
        return add({ kind: "fork", next: part.options.map((option) => this.build(option, next)) });
      if (part.kind === "repeat") {
        const exits = [next];
        const loop = add({ kind: "fork", next: exits });
        exits.push(this.build(part.body, loop));
        return loop;
      }
      if (part.kind === "slot") this.slots.push(part);
      if (part.kind === "boundary") this.boundaries |= part.flag;
      return add({ ...part, next });
    }, last);
  }
}

function moved(way: string, node: number): string {
  return way.replace(/^\d+/, String(node));
}

/** A variable's first use gives it a value. A later use must agree, or differ if one is negated. */
function bind(way: string, variables: readonly Variable[], symbol: TapeSymbol): string | undefined {
  let bound = way;
  for (const { name, opposite, valueOf: read } of variables) {
    const value = read(symbol);
    if (value === undefined) return undefined;
    const sign = opposite ? "-" : "+";
    const first = bound.split("\n").find((line) => line.startsWith(name));
    if (!first) bound += `\n${name}${sign}${value}`;
    else if ((first[1] === sign) !== (first.slice(2) === value)) return undefined;
  }
  return bound;
}
