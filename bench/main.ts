import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Measure } from "./harness.js";

// Each file in suites/ exports `measures`, a generator. Name some to run only those.
const folder = join(import.meta.dirname, "suites");
const asked = process.argv.slice(2);
const suites = asked.length > 0 ? asked : readdirSync(folder).map((file) => file.slice(0, -3));

console.log("| Task | Harmonia | Beside | Ratio | Target |\n|---|---|---|---|---|");
for (const suite of suites) {
  const { measures }: { measures(): AsyncIterable<Measure> | Iterable<Measure> } = await import(
    join(folder, `${suite}.ts`)
  );
  for await (const { task, ours, peer, ratio, target } of measures()) {
    const verdict = `${target}×${ratio < target ? ", missed" : ""}`;
    console.log(`| ${task} | ${ours} | ${peer} | ${Number(ratio.toPrecision(3))}× | ${verdict} |`);
  }
}
