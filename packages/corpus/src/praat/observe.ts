import { unbracketed } from "../layouts/entries.js";
import { type Log, quote } from "../problems.js";
import type { OtGrammar, Pair } from "./objects.js";
import type { Tokens } from "./tokens.js";

/** Adds each pair's weight to its candidate. It works an input at a time, which spares memory. */
export function observe(grammar: OtGrammar, pairs: Pair[], tokens: Tokens, log: Log): void {
  const { entries, tableaux } = grammar;
  const inputs = Array.from(tableaux.start.subarray(0, -1), (entry) => entries.inputs[entry]);
  const tableauxOf = placesOf(inputs);
  const pairsOf = placesOf(pairs.map(({ input }) => input));
  for (const input of pairsOf.keys) {
    const places = candidatesOf(grammar, tableauxOf.get(input));
    for (const index of pairsOf.get(input)) {
      const { output, weight, at } = pairs[index];
      const place = places.get(output) ?? places.get(unbracketed(output));
      if (place) {
        // Where an input has several tableaux, a pair that comes again goes to the next of them.
        entries.counts.values[place.entries[place.used++ % place.entries.length]] += weight;
      } else if (weight > 0) {
        log.fault({
          row: tokens.lineOf(at),
          cell: output,
          cause: `The grammar has no input ${quote(input)} with the candidate ${quote(output)}.`,
          cure: "Spell both as the OTGrammar does.",
        });
      }
    }
  }
  log.settle();
}

type Places = Map<string, { entries: number[]; used: number }>;

/** A pair may name a whole candidate, its overt form or its parse. */
function candidatesOf({ entries, labels, tableaux }: OtGrammar, among: number[]): Places {
  const spellings = [
    (entry: number): string => labels[entry],
    (entry: number): string => entries.surfaces[entry],
    (entry: number): string => unbracketed(entries.surfaces[entry]),
    (entry: number): string => entries.parses[entry] ?? "",
  ];
  const places: Places = new Map();
  for (const tableau of among) {
    const [first, end] = [tableaux.start[tableau], tableaux.start[tableau + 1]];
    for (const spell of spellings) {
      for (let entry = first; entry < end; entry++) {
        const place = places.get(spell(entry));
        if (!place) places.set(spell(entry), { entries: [entry], used: 0 });
        else if (place.entries[place.entries.length - 1] < first) place.entries.push(entry);
      }
    }
  }
  return places;
}

/** Where each name stands in a list. A linked list of indices, as there may be millions. */
function placesOf(names: string[]): { keys: Iterable<string>; get(name: string): number[] } {
  const last = new Map<string, number>();
  const previous = Int32Array.from(names, (name, index) => {
    const before = last.get(name) ?? -1;
    last.set(name, index);
    return before;
  });
  function get(name: string): number[] {
    const places: number[] = [];
    for (let at = last.get(name) ?? -1; at >= 0; at = previous[at]) places.push(at);
    return places.reverse();
  }
  return { keys: last.keys(), get };
}
