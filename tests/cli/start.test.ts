import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bin, scratch } from "./harmonia.js";

function fit(cache) {
  const args = [bin, "fit", "examples/data/loanwords.csv", "--sigma", "10"];
  const env = { ...process.env, XDG_CACHE_HOME: cache };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  return { status, stdout, stderr };
}

test("compiled code is kept and used again, and a cache that is unusable changes nothing", () => {
  const at = scratch({ "not-a-folder": "" });
  const code = at("cache/harmonia/code/fit");
  const expected = fit(at("not-a-folder"));
  expect(expected).toEqual({ status: 0, stdout: expect.stringContaining("Lyman"), stderr: "" });

  expect(fit(at("cache"))).toEqual(expected);
  const [kept, { ino }] = [readFileSync(code), statSync(code)];
  expect(fit(at("cache"))).toEqual(expected);
  expect(statSync(code).ino).toBe(ino);

  const ofAnotherBuild = Buffer.concat([Buffer.from("?"), kept.subarray(1)]);
  for (const unusable of [kept.subarray(0, 5000), ofAnotherBuild]) {
    writeFileSync(code, unusable);
    expect(fit(at("cache"))).toEqual(expected);
    expect(readFileSync(code).equals(unusable)).toBe(false);
  }
});
