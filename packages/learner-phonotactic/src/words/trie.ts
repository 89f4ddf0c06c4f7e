import type { Strings } from "../automaton/strings.js";

const NONE = 0;

/** A word list as a tree of prefixes, for finding the words that are like a form. */
export class Trie {
  private readonly symbol: Uint16Array;
  private readonly firstChild: Int32Array;
  private readonly sibling: Int32Array;
  private readonly isWord: Uint8Array;

  constructor({ symbols, start, counts }: Strings) {
    const most = symbols.length + 2;
    this.symbol = new Uint16Array(most);
    this.firstChild = new Int32Array(most);
    this.sibling = new Int32Array(most);
    this.isWord = new Uint8Array(most);
    // Node 0 is no node, and node 1 the root.
    for (let string = 0, nodes = 2; string < counts.length; string++) {
      if (counts[string] === 0) continue;
      let node = 1;
      for (let at = start[string]; at < start[string + 1]; at++) {
        let child = this.child(node, symbols[at]);
        if (child === NONE) {
          child = nodes++;
          this.symbol[child] = symbols[at];
          this.sibling[child] = this.firstChild[node];
          this.firstChild[node] = child;
        }
        node = child;
      }
      this.isWord[node] = 1;
    }
  }

  has(form: ArrayLike<number>): boolean {
    return this.completes(1, form, 0) === 1;
  }

  /** How many words differ from a form by one segment, whether changed, added or taken away. */
  neighbours(form: ArrayLike<number>): number {
    let found = 0;
    for (
      let at = 0, node = 1;
      at <= form.length && node !== NONE;
      node = this.child(node, form[at++])
    ) {
      // An edit within a run of one segment is counted at the run's end only.
      if (at < form.length && form[at] !== form[at + 1])
        found += this.completes(node, form, at + 1);
      for (let child = this.firstChild[node]; child !== NONE; child = this.sibling[child]) {
        if (this.symbol[child] === form[at]) continue;
        found += this.completes(child, form, at);
        if (at < form.length) found += this.completes(child, form, at + 1);
      }
    }
    return found;
  }

  private child(node: number, symbol: number): number {
    let child = this.firstChild[node];
    while (child !== NONE && this.symbol[child] !== symbol) child = this.sibling[child];
    return child;
  }

  /** 1 if the rest of the form leads from the node to a word, and 0 if not. */
  private completes(from: number, form: ArrayLike<number>, first: number): number {
    let node = from;
    for (let at = first; at < form.length && node !== NONE; at++) node = this.child(node, form[at]);
    return this.isWord[node];
  }
}
