import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bin, PATIENCE, scratch } from "./harmonia.js";

const ERASE = "\r\x1b[K";
const data = "Input,Output,Frequency,NoCoda,Max\npat,pat,20,1,0\npat,pa,80,0,1\n";

/** Runs the command on a pseudo-terminal, which util-linux's `script` provides. */
function onTerminal(cwd, words) {
  const line = `exec "${process.execPath}" "${bin}" ${words}`;
  const child = spawn("script", ["-qefc", line, "/dev/null"], { cwd });
  onTestFinished(() => void child.kill());
  const closed = once(child, "close");
  let screen = "";
  child.stdout.on("data", (text) => {
    screen += text;
  });
  return {
    shows: (pattern) => vi.waitFor(() => expect(screen).toMatch(pattern), PATIENCE),
    type: (keys) => child.stdin.write(keys),
    /** The exit status, and what is left once the status line has been erased for the last time. */
    ended: async () => [(await closed)[0], screen.split(ERASE).at(-1)],
  };
}

describe.runIf(process.platform === "linux")("on a terminal", () => {
  test("work that never pauses shows its time, and Ctrl-C ends it and leaves files alone", async () => {
    const stuck = 'export default { id: "stuck", summary: "", start() { for (;;); } };';
    const at = scratch({ "data.csv": data, "stuck.mjs": stuck, "r.html": "old" });
    const run = onTerminal(at("."), "learn data.csv --learner stuck.mjs --report r.html");
    await run.shows(/Learning {2}\d+ s/);
    run.type("\x03");
    expect(await run.ended()).toEqual([130, "Interrupted.\r\n"]);
    expect(readFileSync(at("r.html"), "utf8")).toBe("old");
    expect(readdirSync(at("."))).toEqual(["data.csv", "r.html", "stuck.mjs"]);
  });

  test("a bar shows the share that is done, and is gone before the result", async () => {
    const waits = `import { existsSync } from "node:fs";
      import { weightedGrammar } from "@harmonia/core";
      let calls = 0;
      export default { id: "waits", start: (_, { steps }) => ({
        advance: () => ({ step: steps / 2 + calls++, done: existsSync("go") }),
        grammar: () => weightedGrammar({ NoCoda: 1, Max: 0 }),
      }) };`;
    const at = scratch({ "data.csv": data, "waits.mjs": waits });
    const run = onTerminal(at("."), "learn data.csv --learner waits.mjs --steps 1e12");
    await run.shows(/Learning {2}\[={10} {10}\] 50% {2}\d+ s/);
    writeFileSync(at("go"), "");
    expect(await run.ended()).toEqual([0, expect.stringMatching(/^[^[]*1 tableau, .*NoCoda/s)]);
  });
});
