import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, type Measure, root, timedHarmonia, withinMemory } from "../harness.js";

const WORDS_A_SECOND = 400_000;

/** A file of about this size, made of copies of the example corpus. */
function corpus(megabytes: number): string {
  const text = readFileSync(join(root, "examples/data/reviews.txt"), "utf8");
  const megabyte = text.repeat(Math.ceil(2 ** 20 / text.length));
  const path = join(cache, `corpus-${megabytes}.txt`);
  mkdirSync(cache, { recursive: true });
  writeFileSync(path, "");
  for (let written = 0; written < megabytes; written++) appendFileSync(path, megabyte);
  return path;
}

export function* measures(): Generator<Measure> {
  for (const megabytes of [10, 100]) {
    const run = timedHarmonia("count", corpus(megabytes), "--json");
    const rate = JSON.parse(run.stdout).totals.words / run.seconds;
    yield {
      task: `count, ${megabytes} MB of plain text, whole process`,
      ours: `${(rate / 1e6).toFixed(1)}M words/s`,
      peer: `limit ${WORDS_A_SECOND / 1e6}M words/s`,
      ratio: rate / WORDS_A_SECOND,
      target: 1,
    };
    yield withinMemory(`count, ${megabytes} MB, memory`, run.megabytes, 200);
  }
}
