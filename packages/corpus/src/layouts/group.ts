import { Labels, NumberList } from "@harmonia/core/authoring";
import type { Log } from "../problems.js";
import type { Entries } from "./entries.js";

/** Tableau `t` is the entries `members[start[t]]` up to, but not including, `members[start[t + 1]]`. */
export interface Grouping {
  start: Int32Array;
  members: Int32Array;
  /** The inputs, if it is known that each is one run of rows in which no candidate repeats. */
  words?: string[];
}

/** Divides rows into tableaux. */
export function groupEntries(entries: Entries, log: Log): Grouping {
  const { inputs } = entries;
  if (inputs[0] === "") {
    log.refuse({
      row: entries.rows.values[0],
      cause: "The first candidate has no input.",
      cure: "Write the input beside it.",
    });
  }
  return inputs.includes("") ? byOpenings(entries) : byRuns(entries, log);
}

/** The grouping of entries that are in order already, from where each tableau starts and the end. */
export function inOrder(start: Int32Array): Grouping {
  return { start, members: indices(start[start.length - 1]) };
}

/** 0, 1, 2 and so on. */
export function indices(length: number): Int32Array {
  const list = new Int32Array(length);
  for (let at = 0; at < length; at++) list[at] = at;
  return list;
}

/** A ditto mark, or R's NA for a blank, continues a tableau where no other input is filled down. */
export function clearDittos(inputs: string[], log: Log): void {
  const mark = inputs[1];
  if (inputs.includes("") || !/^(?:NA|["”〃]|'')$/.test(mark) || inputs[0] === mark) return;
  if (inputs.some((input, at) => input !== mark && input === inputs[at + 1])) return;
  // One run of NA may be a word.
  const runs = inputs.filter((input, at) => input === mark && inputs[at - 1] !== mark).length;
  if (mark === "NA" && runs < 2) return;
  log.warn("continued-inputs", `The input ${mark} is read as a blank, which continues a tableau.`);
  inputs.forEach((input, at) => {
    if (input === mark) inputs[at] = "";
  });
}

/** Where continuation cells are blank, an input opens a tableau, unless that part is filled down. */
function byOpenings(entries: Entries): Grouping {
  const { inputs } = entries;
  const start = new NumberList(Int32Array);
  let seen: Set<string> | undefined;
  inputs.forEach((input, index) => {
    if (input === "") return;
    if (index > 0 && input === inputs[index - 1]) {
      seen ??= new Set([entries.key(index - 1)]);
      const filledDown = seen.size > 1 || inputs[index + 1] !== "";
      if (filledDown && seen.size < seen.add(entries.key(index)).size) return;
    }
    start.push(index);
    seen = undefined;
  });
  start.push(inputs.length);
  return inOrder(start.view());
}

/** A tableau's candidates are kept as a set only past this size, to spare memory. */
const FEW = 32;

/** Where inputs are filled down, a tableau is a run of one input in which no candidate repeats. */
function byRuns(entries: Entries, log: Log): Grouping {
  const { inputs, length } = entries;
  // Each tableau is a linked list of entries, since a later run may continue it.
  const [first, last] = [new NumberList(Int32Array), new NumberList(Int32Array)];
  const next = indices(length + 1).subarray(1);
  // Each input, and its latest tableau.
  const [words, latest] = [new Labels(), new NumberList(Int32Array)];
  const large = new Map<number, Set<string>>();

  function keysOf(tableau: number): Set<string> {
    const keys = new Set<string>();
    for (let at = first.values[tableau]; at >= 0; at = next[at]) keys.add(entries.key(at));
    if (keys.size > FEW) large.set(tableau, keys);
    return keys;
  }

  const run = new Labels();
  let comesBack = false;
  for (let from = 0, to = 0; from < length; from = to) {
    const input = inputs[from];
    run.clear();
    while (to < length && inputs[to] === input && run.add(entries.key(to))) to++;
    next[to - 1] = -1;
    const word = words.number(input);
    if (word === latest.length) latest.push(first.length);
    else {
      const earlier = latest.values[word];
      comesBack = true;
      const known = large.get(earlier) ?? keysOf(earlier);
      const keys = Array.from({ length: to - from }, (_, at) => entries.key(from + at));
      if (!keys.some((key) => known.has(key))) {
        for (const key of keys) known.add(key);
        next[last.values[earlier]] = from;
        last.values[earlier] = to - 1;
        log.assume("An input that comes back with only new candidates continues its tableau.");
        continue;
      }
      large.delete(earlier);
      latest.values[word] = first.length;
    }
    first.push(from);
    last.push(to - 1);
  }

  const [start, members] = [new Int32Array(first.length + 1), new Int32Array(length)];
  let placed = 0;
  for (let tableau = 0; tableau < first.length; tableau++) {
    for (let at = first.values[tableau]; at >= 0; at = next[at]) members[placed++] = at;
    start[tableau + 1] = placed;
  }
  return { start, members, words: comesBack ? undefined : words.list() };
}
