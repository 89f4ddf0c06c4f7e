import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { cache, faster, type Measure, timedHarmonia } from "../harness.js";

const LIMIT_SECONDS = 10;

export function* measures(): Generator<Measure> {
  const folder = process.env.HARMONIA_REFERENCE_DATA;
  const corpora = new Map<string, string[]>([["the shipped counts", []]]);
  if (folder) corpora.set("the authors' table", [join(folder, "tableaux/comparatives-coca.txt")]);
  mkdirSync(cache, { recursive: true });
  for (const [name, file] of corpora) {
    const { seconds } = timedHarmonia("replicate", ...file, "--report", join(cache, "paper.html"));
    yield faster(`replicate with its report, on ${name}`, seconds, "limit", LIMIT_SECONDS, 1);
  }
}
