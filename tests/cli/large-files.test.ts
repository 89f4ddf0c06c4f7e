import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { expect, test } from "vitest";
import { bin, harmonia, harmoniaJson, scratch } from "./harmonia.js";

const tableaux = (words: number) =>
  `\t\t\tA\tB\n${Array.from({ length: words }, (_, at) => `w${at}\ta${at}\t3\t1\n\tb${at}\t1\t\t1\n`).join("")}`;

test("a twelfth of the limit on candidates is read in a twelfth of a 2 GB heap", () => {
  const path = scratch({ "big.txt": tableaux(250_000) });
  const args = ["--max-old-space-size=170", bin, "check", path("big.txt"), "--json"];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(JSON.parse(stdout).data.candidates).toBe(500_000);
});

test("JSON that is printed in pieces is one object", () => {
  const path = scratch({ "big.txt": tableaux(12_000), "weights.csv": "A,1\nB,2\n" });
  const args = ["predict", path("big.txt"), "--grammar", path("weights.csv"), "--json"];
  const { stdout } = harmonia(args);
  expect(JSON.parse(stdout).predictions).toHaveLength(24_000);
  expect(stdout === `${JSON.stringify(JSON.parse(stdout))}\n`).toBe(true);
});

test("standard input that never ends is refused at the limit", async () => {
  const child = spawn(process.execPath, [bin, "check", "-"]);
  const chunk = Buffer.alloc(2 ** 20, "a\tb\t1\n");
  const endless = new Readable({ read: () => endless.push(chunk) });
  const [message, [status]] = await Promise.all([
    text(child.stderr),
    once(child, "exit"),
    expect(pipeline(endless, child.stdin)).rejects.toThrow(),
  ]);
  expect([status, message]).toEqual([2, expect.stringMatching(/standard input.*limit of 500 MB/)]);
});

test("count reads an accent far down in UTF-8, and asks for any other encoding", () => {
  // Misdecoded, "naïve" would be two words. Its ï begins at the last byte of the second chunk.
  const corpus = `${"It is. ".repeat(18_724)} naïve people are taller.`;
  const path = scratch({ "a.txt": corpus, "b.txt": Buffer.from(corpus, "latin1") });
  const words = (...args: string[]) => harmoniaJson(["count", ...args]).totals.words;
  expect(words(path("a.txt"))).toBe(2 * 18_724 + 4);
  expect(harmonia(["count", path("b.txt")]).stderr).toMatch(/not in utf-8/);
  expect(words(path("b.txt"), "--encoding", "latin1")).toBe(2 * 18_724 + 4);
});
