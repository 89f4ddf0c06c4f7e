import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, faster, type Measure, median, root, timedHarmonia } from "../harness.js";

const SONNET_LINES = 2155;
/** Four times the input may take this many times as long. */
const LINEAR = 4.4;

const example = readFileSync(join(root, "examples/data/ferry.txt"), "utf8")
  .split("\n")
  .slice(1)
  .filter(Boolean);

/** A file of `count` lines, each made of `joined` lines of the example. */
function repeated(count: number, joined = 1): string {
  const lineAt = (first: number): string =>
    Array.from({ length: joined }, (_, at) => example[(first + at) % example.length]).join(" ");
  const path = join(cache, `verse-${count}-${joined}.txt`);
  mkdirSync(cache, { recursive: true });
  writeFileSync(path, Array.from({ length: count }, (_, at) => lineAt(at)).join("\n"));
  return path;
}

/** The dictionary's loading counts as reading, and so is left out. */
function seconds(...args: string[]): number {
  const once = (): number =>
    JSON.parse(timedHarmonia("scan", ...args, "--json", "--timing").stdout).seconds.compute;
  return median(3, once);
}

export function* measures(): Generator<Measure> {
  const data = process.env.HARMONIA_REFERENCE_DATA;
  const [name, file] = data
    ? ["Shakespeare's Sonnets", join(data, "metre/sonnets.txt")]
    : [`${SONNET_LINES} repeated lines`, repeated(SONNET_LINES)];
  yield faster(`scan, ${name}, after the dictionary loads`, seconds(file), "limit", 1, 1);

  const limit = `${LINEAR} × the time for a quarter,`;
  const [few, many] = [2000, 8000].map((count) => seconds(repeated(count)));
  yield faster("scan, 8,000 lines", many, limit, LINEAR * few, 1);
  const [short, long] = [100, 400].map((joined) =>
    seconds(repeated(10, joined), "--metre", "iambic"),
  );
  yield faster("scan, 10 lines of 4,000 syllables", long, limit, LINEAR * short, 1);
}
