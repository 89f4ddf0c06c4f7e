import { counted } from "@harmonia/core/authoring";
import { type Log, quote } from "../problems.js";
import type { Entries } from "./entries.js";
import { namesAside } from "./headers.js";
import { findSuspects, GOOD, SLIGHT, STRONG, type Suspect } from "./suspects.js";

/**
 * The rows to leave out. That takes both the shape of a stray row and a label unlike the forms.
 * Where only one of the two is there, the row is in doubt.
 */
export function strayRows(entries: Entries, constraints: number, log: Log): Suspect[] {
  const { inputs, surfaces, rows } = entries;
  const suspects = findSuspects(entries, constraints);
  if (suspects.length === 0) return [];
  const suspected = new Set(suspects.map(({ entry }) => entry));
  const uses = new Map(suspects.map(({ entry }) => [surfaces[entry], { ordinary: 0, strong: 0 }]));
  surfaces.forEach((label, entry) => {
    const use = suspected.has(entry) ? undefined : uses.get(label);
    if (use) use.ordinary++;
  });
  for (const { entry, evidence } of suspects) {
    const use = uses.get(surfaces[entry]);
    if (use && evidence === STRONG) use.strong++;
  }

  /** Candidates are made of the letters of their input and of each other. */
  function isForeign(entry: number, from: number): boolean {
    const kin = [from, from + 1, from + 2].filter(
      (at) => at !== entry && (at === 0 || !suspected.has(at)),
    );
    const input = entries.counts.values[entry] > 0 ? inputs[entry] : "";
    const letters = new Set(
      input +
        (entry > 0 || !inputs[1] ? inputs[from] : "") +
        kin.map((at) => inputs[at] + surfaces[at]).join(""),
    );
    const label = [...surfaces[entry]];
    return 2 * label.filter((letter) => !letters.has(letter)).length >= label.length;
  }

  function verdict({ entry, from, evidence, isSum }: Suspect): "keep" | "doubt" | "drop" {
    const label = surfaces[entry];
    if (label === "") {
      const isHeading = inputs[entry] !== "" && inputs[entry] !== inputs[entry - 1];
      const isAside = isSum || (isHeading && entries.counts.values[entry] === 0);
      return isAside || evidence === STRONG ? "drop" : "keep";
    }
    if (label === inputs[from] && entry > 0) return "keep";
    const { ordinary = 0, strong = 0 } = uses.get(label) ?? {};
    if (ordinary > strong) return evidence >= GOOD && strong > 1 ? "doubt" : "keep";
    const foreign = isForeign(entry, from);
    if (namesAside(label) && !inputs[from].includes(label) && (foreign || evidence > SLIGHT))
      return "drop";
    // Among labels such as x, y and z, a new one says nothing.
    const second = from + 1;
    const standsOut =
      foreign && (!isForeign(second, from) || label.length > surfaces[second].length + 3);
    if (foreign && (strong > 1 || (standsOut && evidence === STRONG))) return "drop";
    return evidence >= GOOD || (evidence === SLIGHT ? standsOut : foreign) ? "doubt" : "keep";
  }

  const [strays, doubts]: Suspect[][] = [[], []];
  let kept: Suspect | undefined;
  for (const suspect of suspects.toReversed()) {
    // What stands above a candidate is a candidate.
    if (kept?.from === suspect.from && suspect.entry > 0 && suspect.evidence < STRONG) continue;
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
