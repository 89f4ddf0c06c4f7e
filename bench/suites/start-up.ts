import {
  baseline,
  faster,
  generated,
  type Measure,
  median,
  timed,
  timedHarmonia,
} from "../harness.js";

export function* measures(): Generator<Measure> {
  const bare = median(21, () => timed([process.execPath, "-e", "0"]).seconds);
  const help = median(21, () => timedHarmonia("--help").seconds);
  yield faster("`--help`", help, "`node -e 0` plus 60 ms:", bare + 0.06, 1);

  // So small a file that loading the program is nearly all of the time.
  const file = generated("wide", 20, 4, 8, 1);
  const ours = median(7, () => timedHarmonia("fit", file, "--sigma", 10).seconds);
  const theirs = median(7, () => timed(baseline("scipy_fit.py", file, 100)).seconds);
  yield faster("`fit --sigma 10`, wide 20 4 8, whole process", ours, "SciPy", theirs, 2);
}
