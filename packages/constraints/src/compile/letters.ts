import { didYouMean, markValues, type Segment, type Segmenter } from "@harmonia/phonology";
import { mistake, placing } from "../syntax/errors.js";
import type { ClassNode, Letters, Term } from "../syntax/tree.js";

/**
 * Divides a run such as `CtV` into segments and classes. A class takes marks as a segment does:
 * `Vː` is a matrix. `others` are the names that stand only by themselves.
 */
export function divide(
  node: Letters,
  classes: readonly string[],
  others: readonly string[],
  reader: Segmenter,
): (Segment | ClassNode)[] {
  const { text, quoted, at } = node;
  if (quoted || reader.chart.listed(text)) return segmentsOf(text, node, [], reader);
  const names = classes.map((name) => name.normalize("NFD")).sort((a, b) => b.length - a.length);
  const marked = `[ˈˌ]?(?:${names.join("|") || "$^"})(?:(?![ˈˌ])[\\p{M}\\p{Lm}:])*`;
  const pieces = text.normalize("NFD").split(new RegExp(`(${marked})`, "u"));
  if (isMeantAsName(text, classes, reader)) {
    const feature =
      reader.chart.findFeature(text) >= 0
        ? ` For the feature, write [+${text.toLowerCase()}].`
        : "";
    const cure =
      didYouMean(text, [...classes, ...others]) ||
      feature ||
      ` Define it, as in "${text} = [+voice]", or put spaces between its segments.`;
    throw mistake(`No class is named "${text}".${cure}`, at);
  }
  return pieces.flatMap((piece, index): (Segment | ClassNode)[] => {
    if (index % 2 === 0) return piece ? segmentsOf(piece, node, classes, reader) : [];
    const name = names.find((each) => piece.includes(each)) as string;
    const marks = Array.from(piece.replace(name, ""), (mark): Term => {
      const [chief] = markValues(mark, reader.accents);
      if (chief)
        return { kind: "value", sign: chief.value === "+" ? "+" : "-", feature: chief.feature, at };
      throw mistake(`The mark in "${text}" stands for no feature. Write a matrix instead.`, at);
    });
    return [
      {
        kind: "matrix",
        complement: false,
        terms: [{ kind: "letters", text: name.normalize(), at }, ...marks],
      },
    ];
  });
}

/** English words are good IPA, so "stop" for "Stop" would pass for four segments and match nothing. */
function isMeantAsName(text: string, classes: readonly string[], { chart }: Segmenter): boolean {
  if (
    !/^[A-Za-z][a-z]{3,}$/.test(text) ||
    classes.some((name) => name.length > 1 && text.includes(name))
  )
    return false;
  const isKnown =
    chart.findFeature(text) >= 0 || classes.some((name) => name.toLowerCase() === text);
  return isKnown || text.length > 4 || /^[A-Z]/.test(text);
}

function segmentsOf(
  piece: string,
  { text, at }: Letters,
  classes: readonly string[],
  reader: Segmenter,
): Segment[] {
  const segments = placing(at, () => {
    try {
      return reader.read(piece).segments;
    } catch (error) {
      const cure = text.length > 2 && didYouMean(text, classes);
      if (cure) throw mistake(`No class is named "${text}".${cure}`, at);
      if (!/^\p{Lu}/u.test(piece)) throw error;
      throw mistake(
        `"${piece}" is neither a class nor a segment of the chart. Define it, as in "${piece} = [+nasal]".`,
        at,
      );
    }
  });
  if (segments.length === 0) throw mistake(`"${text}" holds no segment.`, at);
  return segments;
}
