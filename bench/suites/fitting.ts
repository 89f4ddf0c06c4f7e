import { readFileSync } from "node:fs";
import { readTableaux } from "@harmonia/corpus";
import { fitMaxEnt } from "@harmonia/learner-batch";
import { stressFiles, stressLanguages } from "../../tests/support/stress-languages.js";
import {
  baseline,
  faster,
  generated,
  type Measure,
  median,
  type Timed,
  timed,
  timedHarmonia,
} from "../harness.js";

const scipy = (file: string, ...flags: string[]): Timed =>
  timed(baseline("scipy_fit.py", file, 100, ...flags));
const fit = (file: string, ...flags: string[]): Timed =>
  timedHarmonia("fit", file, "--sigma", 10, "--json", "--no-predictions", ...flags);

/** A time counts only if the fit is as good. */
function requireAsGood(objective: number, peer: Timed): void {
  const theirs = JSON.parse(peer.stdout).objective;
  if (objective > theirs * (1 + 1e-12))
    throw new Error(`SciPy reached ${theirs}, and we only ${objective}.`);
}

function seconds(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export async function* measures(): AsyncGenerator<Measure> {
  if (process.env.HARMONIA_REFERENCE_DATA) yield await hiddenStructure();

  const sizes: [(string | number)[], number, number?][] = [
    [["lexicon", 200, 1], 1],
    [["lexicon", 4600, 1], 1, 2],
    [["lexicon", 46000, 1], 1],
    [["wide", 200, 10, 30, 1], 1],
    [["wide", 4000, 25, 200, 1], 1.5, 2],
    [["wide", 1, 100_000, 60, 1], 1],
    [["wide", 1000, 8, 1000, 1], 1],
  ];
  for (const [shape, wholeTarget, warmTarget] of sizes) {
    const [file, name] = [generated(...shape), shape.slice(0, -1).join(" ")];
    const peers = [0, 1, 2].map(() => scipy(file));
    requireAsGood(JSON.parse(fit(file).stdout).objective, peers[0]);
    const middle = (of: (peer: Timed) => number): number => peers.map(of).sort((a, b) => a - b)[1];
    const whole = median(3, () => fit(file).seconds);
    yield faster(
      `fit --sigma 10, ${name}, whole process`,
      whole,
      "SciPy",
      middle((peer) => peer.seconds),
      wholeTarget,
    );
    if (!warmTarget) continue;
    const { data } = await readTableaux(readFileSync(file));
    for (let spent = 0; spent < 1; ) spent += seconds(() => fitMaxEnt(data, { sigma: 10 }));
    const warm = median(11, () =>
      seconds(() => requireAsGood(fitMaxEnt(data, { sigma: 10 }).objective, peers[0])),
    );
    yield faster(
      `the optimiser, ${name}, warm`,
      warm,
      "SciPy",
      middle((peer) => JSON.parse(peer.stdout).fitSeconds),
      warmTarget,
    );
  }

  const many = generated("wide", 1000, 8, 200, 1);
  yield faster(
    "compare, 200 constraints",
    timedHarmonia("compare", many, "--json").seconds,
    "fit --drop-one",
    timedHarmonia("fit", many, "--drop-one", "--json", "--no-predictions").seconds,
    0.9,
  );

  const [small, large] = [4600, 46000].map((words) => generated("lexicon", words, 1));
  const [peer, ours, tenfold] = [
    scipy(small, "--lexical"),
    fit(small, "--lexical"),
    fit(large, "--lexical"),
  ];
  requireAsGood(JSON.parse(ours.stdout).objective, peer);
  const whole = median(5, () => fit(small, "--lexical").seconds);
  yield faster(
    "fit --lexical --sigma 10, lexicon 4600, whole process",
    whole,
    "SciPy",
    peer.seconds,
    30,
  );
  yield faster("fit --lexical, lexicon 46000", tenfold.seconds, "ten times 4600:", 10 * whole, 1);
  yield {
    task: "fit --lexical, lexicon 46000, memory",
    ours: `${tenfold.megabytes.toFixed(0)} MB`,
    peer: `ten times 4600: ${(10 * ours.megabytes).toFixed(0)} MB`,
    ratio: (10 * ours.megabytes) / tenfold.megabytes,
    target: 1,
  };
}

async function hiddenStructure(): Promise<Measure> {
  const start = performance.now();
  const fits = (await stressLanguages()).map((data) => fitMaxEnt(data));
  const ours = (performance.now() - start) / 1000;
  if (fits.some(({ logLikelihood }) => logLikelihood < Math.log(0.9)))
    throw new Error("A stress language was not learned.");
  const peer = JSON.parse(timed(baseline("scipy_hidden.py", ...stressFiles())).stdout);
  const label = `SciPy (which learns ${peer.learned})`;
  return faster(
    "124 stress languages, reading included",
    ours,
    label,
    peer.readSeconds + peer.fitSeconds,
    2,
  );
}
