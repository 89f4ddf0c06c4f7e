import { type Diagnostic, InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { arpabetChart, type Chart, ipaChart, type Segment } from "@harmonia/phonology";

/** The segments that a chart lists, less any rows that it has for the word boundary. */
export function listedSegments(chart: Chart): Segment[] {
  const boundary = Math.max(chart.findFeature("wb"), chart.findFeature("word_boundary"));
  return chart.segments.filter(({ symbol, values }) => values[boundary] !== "+" && symbol !== "#");
}

export function isBuiltIn(chart: Chart): boolean {
  return chart === ipaChart() || chart === arpabetChart();
}

/**
 * The segments that strings are made of. A chart for one language gives them all, so that the
 * learner sees which never occur. A chart for all languages gives only those that the words use.
 */
export function chooseInventory(chart: Chart, used: ReadonlySet<Segment>): Segment[] {
  const listed = isBuiltIn(chart) ? [] : listedSegments(chart);
  const isOwn = 2 * listed.filter((segment) => used.has(segment)).length > listed.length;
  const order = new Map(chart.segments.map((segment, at) => [segment, at]));
  const place = (segment: Segment): number => order.get(segment) ?? order.size;
  // Sorted, so that nothing depends on the order of the words.
  return [...new Set([...(isOwn ? listed : []), ...used])].sort(
    (a, b) => place(a) - place(b) || (a.symbol < b.symbol ? -1 : 1),
  );
}

/** No constraint can tell apart segments with the same features. In the user's chart, that is an error. */
export function checkDistinct(
  chart: Chart,
  inventory: readonly Segment[],
  spellings: readonly string[],
): Diagnostic[] {
  const groups = new Map<string, string[]>();
  inventory.forEach(({ values }, at) => {
    groups.set(values.join(), [...(groups.get(values.join()) ?? []), spellings[at]]);
  });
  const alike = [...groups.values()].filter((group) => group.length > 1);
  if (alike.length === 0) return [];
  const cause = `These symbols have the same features, so no constraint can tell them apart: ${alike.map((group) => listNames(group)).join("; ")}.`;
  if (!isBuiltIn(chart)) {
    throw new InputError(
      `${cause} Add a feature that separates them to the chart, or write them alike.`,
    );
  }
  const message = `${cause} If they differ, give a chart of your own.`;
  return [{ kind: "same-features", constraints: [], message }];
}
