import {
  baseline,
  faster,
  generated,
  type Measure,
  timed,
  timedHarmonia,
  withinMemory,
} from "../harness.js";

const SHAPES = [
  ["lexicon", 90000],
  ["wide", 3000, 30, 150],
  ["wide", 3, 40000, 40],
  ["wide", 1200, 6, 800],
  ["wide", 4000, 25, 200],
];

function ourReading(file: string): { seconds: number; megabytes: number } {
  const { stdout, megabytes } = timedHarmonia("check", file, "--json", "--timing");
  return { seconds: JSON.parse(stdout).seconds.read, megabytes };
}

/** Times vary threefold from run to run, so each side is given its best. */
function best(measure: () => number): number {
  return Math.min(...Array.from({ length: 3 }, measure));
}

export function* measures(): Generator<Measure> {
  for (const shape of SHAPES) {
    const file = generated(...shape, 1);
    const ours = best(() => ourReading(file).seconds);
    // A tight prior ends the fit, which is not timed here, within a few steps.
    const pandas = best(
      () => JSON.parse(timed(baseline("scipy_fit.py", file, 1e-6)).stdout).readSeconds,
    );
    yield faster(`Read ${shape.join(" ")}`, ours, "pandas", pandas, 1);
  }

  const [quarter, whole] = [1000, 4000].map((inputs) =>
    ourReading(generated("wide", inputs, 25, 200, 1)),
  );
  const task = "Read wide 4000 25 200 (42 MB)";
  yield withinMemory(task, whole.megabytes, 500);
  const growth = `${task}, against four times a quarter of it`;
  yield faster(growth, whole.seconds, "limit", 4 * quarter.seconds, 1);
  yield withinMemory(growth, whole.megabytes, Math.round(4 * quarter.megabytes));
}
