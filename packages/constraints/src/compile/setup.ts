import {
  type Chart,
  type ChartRow,
  type Segment,
  type Segmenter,
  segmenter,
  withRows,
} from "@harmonia/phonology";
import { Matcher } from "../automata/matcher.js";
import { mistake, placing } from "../syntax/errors.js";
import type { ClassNode, GenLine, Letters, Statement } from "../syntax/tree.js";
import { bareSymbol } from "../tapes/alphabet.js";
import type { IsOnset } from "../tapes/structure.js";
import { Scope } from "./scope.js";
import { isSegment, slot } from "./slots.js";

export function statementsOf<Kind extends Statement["kind"]>(
  statements: readonly Statement[],
  kind: Kind,
): (Statement & { kind: Kind })[] {
  return statements.filter(
    (statement): statement is Statement & { kind: Kind } => statement.kind === kind,
  );
}

/** GEN may be spread over several lines. */
export function genLineOf(statements: readonly Statement[]): GenLine | undefined {
  const lines = statementsOf(statements, "gen");
  const operations = lines.flatMap((line) => line.operations);
  return lines.length > 0 ? Object.assign({}, ...lines, { operations }) : undefined;
}

export interface Setup {
  reader: Segmenter;
  scope: Scope;
  /** Capitals that name a matrix, and may stand in a form for a segment with only those values. */
  archiphonemes: Set<Segment>;
}

/** The chart, segmenter and classes that the lines other than constraints call for. */
export function setUp(statements: readonly Statement[], given: Chart): Setup {
  const listed = withRows(
    given,
    statementsOf(statements, "features").flatMap(({ rows }) =>
      rows.map(({ symbol, matrix }) => rowOf(given, symbol, matrix)),
    ),
  );
  const classes = classesOf(statements, listed);
  const capitals = [...classes].filter(
    ([name, node]) => /^[A-Z]$/.test(name) && !listed.listed(name) && isPlainMatrix(listed, node),
  );
  const chart = withRows(
    listed,
    capitals.map(([text, node]) => rowOf(listed, { kind: "letters", text }, node)),
  );
  const symbols = statementsOf(statements, "segments").flatMap((line) => line.symbols);
  for (const { text, at } of symbols) placing(at, () => segmenter(chart, { segments: [text] }));
  const reader = segmenter(chart, {
    segments: symbols.map(({ text }) => text),
    accents: statementsOf(statements, "accents").at(-1)?.value,
  });
  const scope = new Scope(reader, classes);
  for (const { text, at } of symbols) scope.test({ kind: "letters", text, quoted: true, at });
  // A mistake in a class is shown even if nothing uses the class.
  for (const { name, at } of statementsOf(statements, "class"))
    scope.test({ kind: "letters", text: name, at });
  return { reader, scope, archiphonemes: new Set(capitals.map(([name]) => chart.segment(name))) };
}

function classesOf(statements: readonly Statement[], chart: Chart): Map<string, ClassNode> {
  const classes = new Map<string, ClassNode>();
  for (const { name, value, at } of statementsOf(statements, "class")) {
    if (classes.has(name))
      throw mistake(`There is a class named "${name}" already. Rename one.`, at);
    classes.set(name, value);
  }
  for (const [name, sign] of [
    ["C", "-"],
    ["V", "+"],
  ] as const) {
    if (classes.has(name) || chart.listed(name) || chart.findFeature("syllabic") < 0) continue;
    // Some charts leave consonants unspecified.
    const complement = !chart.segments.some(
      ({ values }) => values[chart.feature("syllabic")] === sign,
    );
    classes.set(name, {
      kind: "matrix",
      complement,
      terms: [{ kind: "value", sign: complement ? "+" : sign, feature: "syllabic" }],
    });
  }
  return classes;
}

function isPlainMatrix(chart: Chart, node: ClassNode): boolean {
  return (
    node.kind === "matrix" &&
    !node.complement &&
    node.terms.every((term) => term.kind === "value" && chart.findFeature(term.feature) >= 0)
  );
}

/** A segment with these values, and otherwise those of the chart or of a segment named among them. */
function rowOf(chart: Chart, { text }: Letters, matrix: ClassNode): ChartRow {
  const known = chart.find(text);
  let values = [...(known?.values ?? chart.features.map(() => undefined))];
  for (const term of matrix.kind === "matrix" && !matrix.complement ? matrix.terms : [matrix]) {
    if (term.kind === "letters")
      values = [...placing(term.at, () => chart.segment(term.text)).values];
    else if (term.kind === "value" || term.kind === "range") {
      const feature = placing(term.at, () => chart.feature(term.feature));
      values[feature] =
        term.kind === "range" ? term.low : term.sign === "0" ? undefined : term.sign;
    } else throw mistake("Give plain values here, such as [+back, -round].", term.at);
  }
  return { symbol: known?.symbol ?? text, values };
}

/** The onsets that a syllable may have inside a word: by default one consonant, or an obstruent and a liquid or glide. */
export function onsetsOf(statements: readonly Statement[], scope: Scope): Matcher {
  const typed = statementsOf(statements, "onsets").flatMap(({ shapes }) => shapes);
  const [sonorant, nasal] = ["sonorant", "nasal"].map(scope.chart.findFeature);
  const usual = [
    [slot(isSegment)],
    [
      slot(({ segment }) => segment?.values[sonorant] === "-"),
      slot(({ segment }) => segment?.values[sonorant] === "+" && segment.values[nasal] !== "+"),
    ],
  ];
  return new Matcher([
    {
      kind: "choice",
      options: typed.length > 0 ? typed.map((shape) => scope.sequence(shape)) : usual,
    },
  ]);
}

export function onsetTest(onsets: Matcher): IsOnset {
  interface Branch {
    progress: readonly string[];
    isOnset: boolean;
    next: Branch[];
  }
  const trunk: Branch = { progress: onsets.start, isOnset: true, next: [] };
  return (consonants) => {
    let branch = trunk;
    for (const segment of consonants) {
      if (!branch.next[segment.id]) {
        const progress = onsets.advance(branch.progress, bareSymbol(segment));
        branch.next[segment.id] = { progress, isOnset: onsets.isMatched(progress), next: [] };
      }
      branch = branch.next[segment.id];
      if (branch.progress.length === 0) return false;
    }
    return branch.isOnset;
  };
}
