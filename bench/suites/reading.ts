import {
  baseline,
  faster,
  generated,
  type Measure,
  timed,
  timedHarmonia,
  withinMemory,
} from "../harness.js";

export function* measures(): Generator<Measure> {
  const wide = (inputs: number): string => generated("wide", inputs, 25, 200, 1);
  const [quarter, whole] = [1000, 4000].map((inputs) => {
    const { stdout, megabytes } = timedHarmonia("check", wide(inputs), "--json", "--timing");
    return { seconds: JSON.parse(stdout).seconds.read, megabytes };
  });
  // A tight prior ends the fit, which is not timed here, within a few steps.
  const read = (): number =>
    JSON.parse(timed(baseline("scipy_fit.py", wide(4000), 1e-6)).stdout).readSeconds;
  // Its time varies threefold from run to run, so it is given its best.
  const pandas = Math.min(...Array.from({ length: 5 }, read));
  const task = "Read wide 4000 × 25 × 200 (42 MB)";
  yield faster(task, whole.seconds, "pandas", pandas, 1);
  yield withinMemory(task, whole.megabytes, 500);

  const growth = `${task}, against four times a quarter of it`;
  yield faster(growth, whole.seconds, "limit", 4 * quarter.seconds, 1);
  yield withinMemory(growth, whole.megabytes, Math.round(4 * quarter.megabytes));
}
