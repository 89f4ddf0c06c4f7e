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
  const read = (inputs: number): { seconds: number; megabytes: number } => {
    const file = generated("wide", inputs, 25, 200, 1);
    const { stdout, megabytes } = timedHarmonia("check", file, "--json", "--timing");
    return { seconds: JSON.parse(stdout).seconds.read, megabytes };
  };
  const [whole, fourfold] = [read(4000), read(16_000)];
  const pandas = timed(baseline("scipy_fit.py", generated("wide", 4000, 25, 200, 1), 100));
  const task = "Read wide 4000 × 25 × 200 (42 MB)";
  yield faster(task, whole.seconds, "pandas", JSON.parse(pandas.stdout).readSeconds, 1);
  yield withinMemory(task, whole.megabytes, 500);

  const larger = "Read four times as much, against four times the cost";
  yield faster(larger, fourfold.seconds, "limit", 4 * whole.seconds, 0.8);
  yield withinMemory(larger, fourfold.megabytes, Math.round(4 * whole.megabytes));
}
