import type { Diagnostic } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import type { Segment } from "@harmonia/phonology";
import type { Analysis } from "../compile/analysis.js";
import { wordKeys } from "../compile/counter.js";
import { statementsOf } from "../compile/setup.js";

export interface Assumptions {
  /** What the analysis was taken to mean, for someone who asks. */
  assumptions: string[];
  /** What may well not be meant, and so should go with every result. */
  warnings: Diagnostic[];
}

/** What there is to say of an analysis once it has been applied to these words. */
export function assumptionsOf(analysis: Analysis, words: readonly string[]): Assumptions {
  const { counter, gen, setup, statements } = analysis;
  const { reader, scope, archiphonemes } = setup;
  const { chart } = reader;
  const assumptions: string[] = [];
  const warnings: Diagnostic[] = [];
  const warn = (kind: string, message: string): number =>
    warnings.push({ kind, constraints: [], message });
  const inventory = reader.inventory();
  const spell = (segments: readonly Segment[], between = " "): string =>
    segments.map(reader.spell).join(between);

  assumptions.push(`The segments are ${spell(inventory)}.`);
  for (const message of reader.assumptions()) warn("segments", message);
  const capitals = inventory.filter((segment) => archiphonemes.has(segment));
  if (capitals.length > 0)
    warn(
      "segments",
      `${listNames(capitals.map(reader.spell))}: read as a segment with only the features of that class.`,
    );
  const [a, back, front] = [
    chart.listed("a"),
    chart.findFeature("back"),
    chart.findFeature("front"),
  ];
  const isSet = statementsOf(statements, "features").some(({ rows }) =>
    rows.some(({ symbol }) => symbol.text === "a"),
  );
  const hasA = inventory.some(({ symbol }) => /^[ˈˌ]?a/.test(symbol));
  if (
    hasA &&
    !isSet &&
    scope.featuresUsed.has(back) &&
    a?.values[back] === "-" &&
    a.values[front] === "-"
  ) {
    warn(
      "segments",
      '"a" is central in the chart, and so [-back]. If yours is back, add the line "features: a [+back]".',
    );
  }

  const { isOnset, root } = counter.writer.structure;
  if (root) assumptions.push(`The root is the ${root} morpheme of each word.`);
  if (isOnset && !gen?.line.syllabify && statementsOf(statements, "onsets").length === 0) {
    assumptions.push(
      "Where no dot divides them, syllables begin with one consonant, or with an obstruent and a liquid or glide.",
    );
  }
  const known = new Set(counter.lists.length > 0 ? words.flatMap(wordKeys) : []);
  const absent = [...new Set(counter.lists.flatMap((list) => [...list]))].filter(
    (word) => !known.has(word),
  );
  if (absent.length > 0)
    assumptions.push(`The analysis lists ${listNames(absent)}, which the data do not have.`);
  for (const [edit, applied] of gen?.moves.applied ?? []) {
    const made = [...applied.values()].filter(([, results]) => results.length > 0);
    const shown = made.map(
      ([taken, results]) => `${spell(taken, "") || "∅"} → ${spell(results, " or ")}`,
    );
    if (shown.length > 0) assumptions.push(`"${edit.text}" makes ${shown.join(", ")}.`);
    else if (edit.kind === "change" && applied.size > 0) {
      const tried = spell(
        [...applied.values()].map(([[taken]]) => taken),
        ", ",
      );
      warn(
        "idle-operation",
        `"${edit.text}" makes nothing of ${tried}, as the chart has no such segments. List them after "segments:", or write "change … to …".`,
      );
    }
  }
  return { assumptions, warnings };
}
