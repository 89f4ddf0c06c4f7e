import { readFileSync } from "node:fs";
import { readTableaux } from "@harmonia/corpus";
import { fitMaxEnt } from "@harmonia/learner-batch";
import { reference } from "../../tests/conformance/reference.js";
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
  timedHarmonia("fit", file, "--sigma", 10, ...flags);
const objectiveOf = (file: string, ...flags: string[]): number =>
  JSON.parse(fit(file, ...flags, "--json", "--no-predictions").stdout).objective;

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

/** Arguments of make_tableaux.py, with targets for the whole command and for the optimiser alone. */
const SHAPES: { shape: (string | number)[]; whole: number; optimiser?: number }[] = [
  { shape: ["lexicon", 200], whole: 1 },
  { shape: ["lexicon", 4600], whole: 1, optimiser: 2 },
  { shape: ["lexicon", 46000], whole: 1 },
  { shape: ["lexicon", 90000], whole: 2 },
  { shape: ["wide", 200, 10, 30], whole: 1 },
  { shape: ["wide", 3000, 30, 150], whole: 2 },
  { shape: ["wide", 4000, 25, 200], whole: 1.5, optimiser: 2 },
  { shape: ["wide", 3, 40_000, 40], whole: 2 },
  { shape: ["wide", 1, 100_000, 60], whole: 1 },
  { shape: ["wide", 1200, 6, 800], whole: 2 },
  { shape: ["wide", 1000, 8, 1000], whole: 1 },
];

export async function* measures(): AsyncGenerator<Measure> {
  if (process.env.HARMONIA_REFERENCE_DATA) {
    yield await hiddenStructure();
    const sanskrit = reference("tableaux/sanskrit-hidden.txt");
    const ours = median(3, () => timedHarmonia("fit", sanskrit, "--lexical").seconds);
    yield faster("fit --lexical, sanskrit-hidden.txt", ours, "limit", 5, 1);
  }
  for (const each of SHAPES) yield* againstSciPy(each);
  yield manyConstraints();
  yield* lexical();
}

async function* againstSciPy({
  shape,
  whole,
  optimiser,
}: (typeof SHAPES)[number]): AsyncGenerator<Measure> {
  const [file, name] = [generated(...shape, 1), shape.join(" ")];
  const peers = [0, 1, 2].map(() => scipy(file));
  requireAsGood(objectiveOf(file), peers[0]);
  const middle = (of: (peer: Timed) => number): number => peers.map(of).sort((a, b) => a - b)[1];
  yield faster(
    `fit --sigma 10, ${name}, whole process`,
    median(3, () => fit(file).seconds),
    "SciPy",
    middle((peer) => peer.seconds),
    whole,
  );
  if (!optimiser) return;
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
    optimiser,
  );
}

function manyConstraints(): Measure {
  const file = generated("wide", 1000, 8, 200, 1);
  return faster(
    "compare, 200 constraints",
    timedHarmonia("compare", file).seconds,
    "fit --drop-one",
    timedHarmonia("fit", file, "--drop-one").seconds,
    1,
  );
}

function* lexical(): Generator<Measure> {
  const [small, large] = [4600, 46000].map((words) => generated("lexicon", words, 1));
  const [peer, ours, tenfold] = [
    scipy(small, "--lexical"),
    fit(small, "--lexical"),
    fit(large, "--lexical"),
  ];
  requireAsGood(objectiveOf(small, "--lexical"), peer);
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
