import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { inventedPairs } from "../../tests/support/invented-pairs.js";
import {
  bin,
  cache,
  faster,
  type Measure,
  median,
  timedHarmonia,
  withinMemory,
} from "../harness.js";

const folder = join(cache, "inflection");

function saved(name: string, text: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** User and system time, since Java spreads its work over threads. */
function cpuSeconds(command: string[]): number {
  const { status, stderr } = spawnSync("/usr/bin/time", ["-f", "%U %S", ...command], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
  const [user, system] = (stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
  return user + system;
}

const inflecting = (...args: string[]): number =>
  median(3, () => cpuSeconds([process.execPath, bin, "inflect", ...args, "--json"]));

/**
 * Both programs learn from the authors' 4,253 verbs, with phonology, shared contexts and
 * impugnment, and inflect the file's 4,467 test forms. `HARMONIA_MGL_JAR` is the path of
 * version2/bin/mingenlearn.jar in a copy of colincwilson/MinimalGeneralizationLearner.
 */
function* besideAuthors(jar: string, data: string): Generator<Measure> {
  const commas = readFileSync(join(data, "inflection/celex-verbs.in"), "utf8");
  const verbs = saved("celex.in", commas.replace(/,+$/gm, "").replaceAll(",", "\t"));
  copyFileSync(join(data, "inflection/celex-verbs.fea"), join(folder, "celex.fea"));
  const settings = {
    useFeatures: true,
    phonologyOn: true,
    useDoppelgaengers: true,
    useImpugnment: true,
    intermediateWugTests: false,
    wugtimeLearning: false,
    saveConFile: false,
    inputDirectory: `${folder}/`,
    inputFilename: "celex.in",
  };
  const classes = [jar, join(dirname(jar), "../extern/*")].join(delimiter);
  const yaml = saved("celex.yaml", JSON.stringify(settings));
  const theirs = cpuSeconds([
    "java",
    "-Dfile.encoding=UTF-8",
    "-cp",
    classes,
    "LearnerCommandline",
    yaml,
  ]);
  const peer = "Albright and Hayes's program";
  yield faster("Inflect: 4,253 verbs, 4,467 wugs, CPU", inflecting(verbs), peer, theirs, 50);
  yield faster("The same with shared contexts", inflecting(verbs, "--share"), peer, theirs, 50);
}

export function* measures(): Generator<Measure> {
  const { HARMONIA_MGL_JAR: jar, HARMONIA_REFERENCE_DATA: data } = process.env;
  if (jar && data) yield* besideAuthors(jar, data);
  const seconds = median(3, () => timedHarmonia("inflect", "--wug", "splɪŋ").seconds);
  yield faster("Inflect: one English verb", seconds, "limit", 1, 1);

  const pairs = inventedPairs(40_500).map((pair) => pair.join("\t"));
  const wugs = saved("wugs.txt", pairs.splice(40_000).join("\n"));
  const large = timedHarmonia(
    "inflect",
    saved("pairs.txt", pairs.join("\n")),
    "--wugs",
    wugs,
    "--json",
  );
  yield faster("Inflect: 40,000 pairs, 500 wugs", large.seconds, "limit", 30, 1);
  yield withinMemory("Inflect: 40,000 pairs, memory", large.megabytes, 1024);
}
