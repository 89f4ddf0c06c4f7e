import { InputError } from "@harmonia/core";
import type { Form, Segment } from "@harmonia/phonology";

/** For each output segment, the place of its input correspondent, several places, or -1 for none. */
export type Correspondence = (number | readonly number[])[];

export function sourcesOf(link: Correspondence[number]): readonly number[] {
  return typeof link !== "number" ? link : link < 0 ? [] : [link];
}

/** One edit outweighs any number of differing features, which only break ties. */
const EDIT = 2 ** 20;
const MOST_CELLS = 4_000_000;

/** Finds correspondences. It keeps the costs of the pairs of segments that it has met. */
export class Aligner {
  private readonly costs: number[][] = [];
  private table = new Float64Array(1024);

  /** What typed indices say, and for the other segments the shortest alignment. */
  correspond(input: Form, output: Form): Correspondence {
    if (!output.indices) return this.align(input.segments, output.segments);
    const typed = output.segments.map((_, at) =>
      output.indices?.[at]?.flatMap((index) => placesOf(index, input)),
    );
    const taken = new Set(typed.flat());
    const freeInput = [...input.segments.keys()].filter(
      (at) => !taken.has(at) && !input.indices?.[at],
    );
    const freeOutput = [...typed.keys()].filter((at) => !typed[at]);
    const links = this.align(
      freeInput.map((at) => input.segments[at]),
      freeOutput.map((at) => output.segments[at]),
    );
    return typed.map((places, at) => places ?? freeInput[links[freeOutput.indexOf(at)]] ?? -1);
  }

  /** Fewest edits, with vowels matching vowels and consonants consonants (Wagner and Fischer 1974). */
  private align(input: readonly Segment[], output: readonly Segment[]): number[] {
    const links: number[] = [];
    let n = input.length;
    let m = output.length;
    let start = 0;
    while (start < n && start < m && input[start] === output[start]) links.push(start++);
    while (n > start && m > start && input[n - 1] === output[m - 1]) {
      n--;
      m--;
    }
    const width = m - start + 1;
    const cells = (n - start + 1) * width;
    if (cells > MOST_CELLS)
      throw new InputError(
        `Forms of ${input.length} and ${output.length} segments are too long to align.`,
      );
    if (cells > this.table.length) this.table = new Float64Array(cells);
    const { table } = this;
    // A cell holds the cost of what is left, so that the way is traced from the left.
    for (let i = n, cell = cells - 1; i >= start; i--) {
      for (let j = m; j >= start; j--, cell--) {
        if (i === n || j === m) table[cell] = (n - i + m - j) * EDIT;
        else {
          const matched = table[cell + width + 1] + this.cost(input[i], output[j]);
          table[cell] = Math.min(matched, Math.min(table[cell + width], table[cell + 1]) + EDIT);
        }
      }
    }
    for (let i = start, cell = 0; links.length < m; ) {
      if (
        i < n &&
        table[cell] === table[cell + width + 1] + this.cost(input[i], output[links.length])
      ) {
        links.push(i++);
        cell += width + 1;
      } else if (i < n && table[cell] === table[cell + width] + EDIT) {
        i++;
        cell += width;
      } else {
        links.push(-1);
        cell++;
      }
    }
    while (links.length < output.length) links.push(n++);
    return links;
  }

  private cost(from: Segment, to: Segment): number {
    const known = this.costs[from.id]?.[to.id];
    if (known !== undefined) return known;
    const differences = from.values.filter((value, at) => value !== to.values[at]).length;
    const isSame = (from.plain ?? from) === (to.plain ?? to);
    const cost = from.syllabic !== to.syllabic ? 3 * EDIT : differences + (isSame ? 0 : EDIT);
    this.costs[from.id] ??= [];
    this.costs[from.id][to.id] = cost;
    return cost;
  }
}

/** An index is one that the input has typed, or else a place in it. 0 marks an inserted segment. */
function placesOf(index: number, input: Form): number[] {
  if (index === 0) return [];
  const find = (wanted: number): number =>
    input.indices
      ? input.indices.findIndex((own) => own?.includes(wanted))
      : [...input.segments.keys()].indexOf(wanted - 1);
  if (find(index) >= 0) return [find(index)];
  // Papers write a fusion as m₁₂.
  const digits = Array.from(String(index), (digit) => find(Number(digit)));
  if (digits.every((place) => place >= 0)) return digits;
  throw new InputError(`The input has no segment with the index ${index}.`);
}
