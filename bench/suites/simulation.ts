import { faster, generated, type Measure, timedHarmonia, withinMemory } from "../harness.js";

export function* measures(): Generator<Measure> {
  const study = ["simulate", generated("lexicon", 4600, 1), "--learner", "ur-induction", "--json"];
  const [one, two] = [1, 2].map(
    (workers) => timedHarmonia(...study, "--runs", 40, "--workers", workers).seconds,
  );
  const task = "40 runs of UR induction on two workers, lexicon 4600";
  yield faster(task, two, "limit", 8, 1);
  yield faster(task, two, "one worker", one, 1.7);

  const brief = ["simulate", generated("lexicon", 200, 1), "--learner", "ur-induction", "--json"];
  const [few, many] = [2000, 20_000].map(
    (runs) => timedHarmonia(...brief, "--steps", 500, "--runs", runs).megabytes,
  );
  yield withinMemory("20,000 runs, against 2,000 plus a tenth", many, Math.round(1.1 * few));
}
