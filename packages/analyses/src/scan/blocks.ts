import { counted, listNames, mention } from "@harmonia/core/authoring";
import {
  isVerse,
  type LearnedWeights,
  type MetricalGrammar,
  type Scan,
  type ScannedLine,
  type Verse,
} from "@harmonia/metre";
import type { Block, Table } from "@harmonia/report";
import { positionFigure } from "./figure.js";

export function scanBlocks(verses: readonly Verse[], scans: readonly Scan[]): Block[] {
  const all = scans.flatMap(({ lines }) => lines);
  const warnings = scans.flatMap(({ diagnostics }) => diagnostics.map(({ message }) => message));
  return [
    { kind: "notes", items: warnings },
    ...scans.flatMap((scan, at) =>
      poemTables(scan, scans.length > 1 ? verses[at].name : undefined),
    ),
    { kind: "notes", items: notesOn(verses, scans) },
    ...positionFigure(all),
  ];
}

function poemTables({ poems, lines }: Scan, file?: string): Table[] {
  let next = 0;
  return poems.map((poem) => {
    const own = lines.slice(next, next + poem.lines);
    next += poem.lines;
    const title =
      poem.title ?? file ?? (poems.length > 1 ? `From line ${poem.firstLine}` : "Metre");
    const metre = isVerse(poem) ? poem.metre : `no clear metre (nearest: ${poem.metre})`;
    return {
      kind: "table",
      caption: `${title}: ${metre}`,
      columns: [
        { header: "Line", format: 0 },
        { header: "Verse" },
        { header: "Feet" },
        { header: "Probability" },
        { header: "Complexity", format: 1 },
        { header: "Violations" },
      ],
      rows: own.map((line) => [
        line.number,
        spelledOut(line),
        line.feet.join(" ") + (poem.metre.startsWith(line.foot) ? "" : ` (${line.foot})`),
        line.probability,
        line.complexity,
        violationsOf(line),
      ]),
    };
  });
}

/** Strong positions in capitals, and a dot between the syllables of a word. */
function spelledOut({ syllables }: ScannedLine): string {
  const pieces = syllables.map(({ text, position, break: after }) => {
    const gap = after === 1 ? "·" : after === 2 && text.endsWith("-") ? "" : " ";
    return (position === "s" ? text.toUpperCase() : text.toLowerCase()) + gap;
  });
  return pieces.join("").trim();
}

function violationsOf({ syllables }: ScannedLine): string {
  return syllables
    .filter(({ violations }) => violations.length > 0)
    .map(({ text, violations }) => `${text.replace(/[^\p{L}']+$/u, "")}: ${violations.join(", ")}`)
    .join("; ");
}

function notesOn(verses: readonly Verse[], scans: readonly Scan[]): string[] {
  const skipped = verses.flatMap((verse) => verse.skipped.map(({ text }) => text));
  const guessed = [...new Set(scans.flatMap((scan) => scan.guessed))];
  const notes = [
    "Capitals and s mark strong positions, and w weak ones. Complexity is the summed weight of a line's violations.",
  ];
  if (skipped.length > 0) {
    notes.push(
      `Not taken as verse: ${listNames(skipped)}. To keep such a line, end it with a comma.`,
    );
  }
  if (guessed.length > 0) {
    notes.push(
      `Guessed from the spelling: ${listNames(guessed, 20)}. Correct any with ${mention("say")}.`,
    );
  }
  return notes;
}

export function learnedBlocks(learned: LearnedWeights, before: MetricalGrammar): Block[] {
  const { scanned, unscanned } = learned.lines;
  return [
    {
      kind: "table",
      name: "weights",
      caption: `Weights learned from ${counted(scanned, "scanned line")} and ${counted(unscanned, "unscanned line")}`,
      columns: [{ header: "Constraint" }, { header: "Before" }, { header: "Learned" }],
      rows: learned.grammar.constraints.map(({ name, weight }, at) => [
        name,
        before.constraints[at].weight,
        weight,
      ]),
    },
    {
      kind: "notes",
      items: learned.converged ? [] : ["The fit stopped short of the best weights."],
    },
  ];
}

export function scanMethods(learned?: LearnedWeights): string {
  const scanning =
    "Lines were scanned by a MaxEnt grammar of metrical constraints, over every alignment of every pronunciation (from the CMU Pronouncing Dictionary, with elisions). Each line's metre was judged with the rest of its poem.";
  if (!learned) return scanning;
  return `${scanning} Weights were fitted to the same lines under a Gaussian prior: scanned lines against their other scansions, and unscanned lines against their words in other orders (Smith and Eisner 2005).`;
}
