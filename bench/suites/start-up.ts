import { faster, type Measure, median, timed, timedHarmonia } from "../harness.js";

export function* measures(): Generator<Measure> {
  const bare = median(21, () => timed([process.execPath, "-e", "0"]).seconds);
  const help = median(21, () => timedHarmonia("--help").seconds);
  yield faster("`--help`", help, "`node -e 0` plus 60 ms:", bare + 0.06, 1);
}
