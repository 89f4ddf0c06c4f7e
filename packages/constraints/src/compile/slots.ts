import type { Chart, FeatureValue } from "@harmonia/phonology";
import type { Pattern, Slot, Test, Variable } from "../automata/matcher.js";
import { mistake, placing } from "../syntax/errors.js";
import type { Term } from "../syntax/tree.js";
import { Flag, type TapeSymbol } from "../tapes/alphabet.js";
import { dimensionOf } from "./dimensions.js";

export const isSegment: Test = ({ segment }) => segment !== undefined;
export const isNucleus: Test = ({ segment }) => segment?.syllabic === true;
export const isUnmatched: Test = ({ flags }) => (flags & Flag.unmatched) !== 0;
export const isKept: Test = (symbol) => isSegment(symbol) && !isUnmatched(symbol);

export function slot(test: Test, variables: readonly Variable[] = []): Slot {
  return { kind: "slot", test, variables };
}

export const EDGE = slot(({ segment }) => !segment);
export const GAP: Pattern = { kind: "repeat", body: [slot(isSegment)] };

/** `+voice`, `sonority=1..3` or `αback`. */
export function featureSlot(chart: Chart, term: Extract<Term, { feature: string }>): Slot {
  const { feature: name, at } = term;
  if (term.kind === "variable") {
    const { valueOf: read } = placing(at, () => dimensionOf(chart, name));
    const value = ({ segment }: TapeSymbol): string | undefined => segment && read(segment);
    return slot(isSegment, [{ name: term.variable, opposite: term.opposite, valueOf: value }]);
  }
  if (term.kind === "value" && /^(?:word.?boundary|wb)$/i.test(name)) {
    return term.sign === "-" ? slot(isSegment) : EDGE;
  }
  if (chart.findFeature(name) < 0 && chart.findFeature(name.split(/[\s-]/)[0]) >= 0) {
    throw mistake(`The chart has no feature "${name}". Put commas between features.`, at);
  }
  const feature = placing(at, () => chart.feature(name));
  const isScale = chart.segments.some(({ values }) => typeof values[feature] === "number");
  if (isScale !== (term.kind === "range")) {
    const cure = isScale
      ? `numbers. Write ${name}=1, or a range such as ${name}=1..3`
      : `signs. Write +${name} or -${name}`;
    throw mistake(`In this chart, the values of "${name}" are ${cure}.`, at);
  }
  const holds = (value: FeatureValue): boolean =>
    term.kind === "range"
      ? typeof value === "number" && value >= term.low && value <= term.high
      : (value ?? "0") === term.sign;
  // Stress is a position, like the onset, so positional faithfulness finds it in the output.
  const isStress = ["stress", "main"].some((each) => chart.findFeature(each) === feature);
  return slot(
    ({ segment, surface }) =>
      !!segment && holds(((isStress && surface) || segment).values[feature]),
  );
}
