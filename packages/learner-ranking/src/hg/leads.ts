import type { Inequality } from "./simplex.js";

/** Works out the leads of many demands, again and again. They are packed, as most of the cost is memory. */
export function leadsOf(demands: readonly Inequality[]): (weights: Float64Array) => number[] {
  const cells = demands.reduce((sum, { w, l }) => sum + w.length + l.length, 0);
  // Plain arrays: a typology solves thousands of small programs, and typed ones are slow to make.
  const columns = new Array<number>(cells);
  const amounts = new Array<number>(cells);
  let cell = 0;
  const ends = demands.map(({ w, l, wBy, lBy }) => {
    for (let at = 0; at < w.length; at++, cell++) {
      columns[cell] = w[at];
      amounts[cell] = wBy[at];
    }
    for (let at = 0; at < l.length; at++, cell++) {
      columns[cell] = l[at];
      amounts[cell] = -lBy[at];
    }
    return cell;
  });
  const leads = new Array<number>(demands.length);
  return (weights: Float64Array): number[] => {
    for (let row = 0, at = 0; row < ends.length; row++) {
      let lead = 0;
      for (const end = ends[row]; at < end; at++) lead += weights[columns[at]] * amounts[at];
      leads[row] = lead;
    }
    return leads;
  };
}
