import { counted } from "@harmonia/core/authoring";
import { type Log, quote } from "../problems.js";
import type { Entries } from "./entries.js";
import { namesAside } from "./headers.js";
import { findSuspects, GOOD, SLIGHT, STRONG, type Suspect } from "./suspects.js";

/** A label is compared with this many candidates above it. */
const NEAREST = 60;

/**
 * The rows to leave out. That takes both the shape of a stray row and a label unlike the forms.
 * Where only one of the two is there, the row is in doubt.
 */
export function strayRows(entries: Entries, constraints: number, log: Log): Suspect[] {
  const { inputs, surfaces, rows } = entries;
  const suspects = findSuspects(entries, constraints);
  if (suspects.length === 0) return [];
  const odd = new Set(
    suspects.filter(({ evidence, isSum }) => isSum || evidence > SLIGHT).map(({ entry }) => entry),
  );
  let uses: Map<string, { ordinary: number; strong: number }> | undefined;

  /** How often a label is an ordinary candidate's, and how often a strong suspect's. */
  function usesOf(label: string): { ordinary: number; strong: number } {
    if (!uses) {
      uses = new Map(suspects.map(({ entry }) => [surfaces[entry], { ordinary: 0, strong: 0 }]));
      const evidence = new Map(suspects.map((each) => [each.entry, each.evidence]));
      for (let entry = 0; entry < surfaces.length; entry++) {
        const use = uses.get(surfaces[entry]);
        if (use && !evidence.has(entry)) use.ordinary++;
        else if (use && evidence.get(entry) === STRONG) use.strong++;
      }
    }
    return uses.get(label) ?? { ordinary: 0, strong: 0 };
  }

  /** Candidates are made of the letters of their input and of each other. */
  function isForeign(entry: number, from: number): boolean {
    let letters = entries.counts.values[entry] > 0 ? inputs[entry] : "";
    if (entry > 0 || !inputs[1]) letters += inputs[from];
    const end = Math.min(surfaces.length, Math.max(entry, from + 3));
    for (let at = Math.max(from, entry - NEAREST); at < end; at++) {
      if (at !== entry && !odd.has(at)) letters += inputs[at] + surfaces[at];
    }
    const label = [...surfaces[entry]];
    return 2 * label.filter((letter) => !letters.includes(letter)).length >= label.length;
  }

  function verdict({ entry, from, evidence, isSum }: Suspect): "keep" | "doubt" | "drop" {
    const label = surfaces[entry];
    if (label === "") {
      const isHeading = inputs[entry] !== "" && inputs[entry] !== inputs[entry - 1];
      const isAside = isSum || (isHeading && entries.counts.values[entry] === 0);
      return isAside || evidence === STRONG ? "drop" : "keep";
    }
    if (label === inputs[from] && (entry > 0 || evidence === SLIGHT)) return "keep";
    const foreign = isForeign(entry, from);
    if (!foreign && evidence < GOOD && !namesAside(label)) return "keep";
    const { ordinary, strong } = usesOf(label);
    if (ordinary > strong) return evidence >= GOOD && strong > 1 ? "doubt" : "keep";
    if (namesAside(label) && !inputs[from].includes(label) && (foreign || evidence > SLIGHT))
      return "drop";
    // Among labels such as x, y and z, a new one says nothing.
    const second = from + 1;
    const standsOut =
      foreign &&
      ((surfaces[second].length > 1 && !isForeign(second, from)) ||
        label.length > surfaces[second].length + 3);
    if (foreign && (strong > 1 || (standsOut && evidence === STRONG))) return "drop";
    return evidence >= GOOD || (evidence === SLIGHT ? standsOut : foreign) ? "doubt" : "keep";
  }

  const [strays, doubts]: Suspect[][] = [[], []];
  let kept: Suspect | undefined;
  for (const suspect of suspects.toReversed()) {
    // What stands above a candidate is a candidate.
    if (kept?.from === suspect.from && suspect.entry > suspect.from && suspect.evidence < STRONG)
      continue;
    const outcome = verdict(suspect);
    if (outcome === "keep") kept = suspect;
    else (outcome === "drop" && !log.asWritten ? strays : doubts).push(suspect);
  }
  const say = ({ entry, why }: Suspect): string =>
    `${quote(surfaces[entry] || inputs[entry])} ${why}`;
  for (const doubt of doubts.reverse()) {
    log.doubt({
      row: rows.values[doubt.entry],
      cause: `The row ${say(doubt)}, so it may not be a candidate.`,
      cure: "Remove it if it holds totals, weights or a note.",
    });
  }
  const shown = strays.reverse().slice(0, 4);
  const list = shown.map((stray) => `row ${rows.values[stray.entry]}, ${say(stray)}`).join("; ");
  const more = strays.length > 4 ? `; and ${counted(strays.length - 4, "more row")}` : "";
  if (list) log.warn("ignored-rows", `Not read as candidates: ${list}${more}.`);
  return strays;
}
