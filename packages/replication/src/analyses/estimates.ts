import { urInduction } from "@harmonia/learner-ur-induction";
import { defineStudy, type Estimate, summariser } from "@harmonia/simulation";

/** Each measure's mean over runs, with its spread. One that is NaN in any run has none. */
export function estimates<Key extends string>(
  keys: readonly Key[],
  inEachRun: (key: Key) => number[],
): Record<Key, Estimate> {
  const values = keys.map(inEachRun);
  // The runs are one group of a study without sweeps, so its learner does not matter.
  const summary = summariser(defineStudy(urInduction));
  const place = { setting: 1, generation: 1, snapshot: 1, step: 0, seed: 0, diagnostics: [] };
  values[0]?.forEach((_, run) => {
    const measures = Object.fromEntries(values.map((each, index) => [index, each[run]]));
    summary.add({ ...place, run, measures });
  });
  const [group] = summary.groups();
  const entries = keys.map((key, index) => [key, group.estimates[index]]);
  return Object.fromEntries(entries);
}
