import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { replicate, shippedCorpus } from "@harmonia/replication";
import { describe, expect, it } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const example = (name: string) => join(import.meta.dirname, "../../examples/data", name);
const SHORT = ["--steps", "20000", "--runs", "1"];

describe("count", () => {
  const text = "It’s closer to the café, and taller, and more useful.";

  it("reads a folder of texts in any usual encoding and format", () => {
    const path = scratch({
      "a.txt": text,
      "b.txt": Buffer.from(`\ufeff${text}`, "utf16le"),
      "c.txt": Buffer.from(text.replace("’", "\x92"), "latin1"),
      "d.txt": "taller_JJR and_CC tall_JJ",
    });
    expect(harmoniaJson(["count", path("")])).toEqual({
      totals: { words: 33, adjectives: 3, er: 7, more: 3 },
      formats: { plain: 3, tagged: 1 },
      rows: [
        { adjective: "tall", er: 4, more: 0, plain: 1 },
        { adjective: "close", er: 3, more: 0, plain: 0 },
        { adjective: "useful", er: 0, more: 3, plain: 0 },
      ],
    });
  });

  it.each([[example("reviews.txt")], ["--shipped"]])(
    "writes a table that replicate reads: %s",
    (source) => {
      const table = scratch()("counts.csv");
      const { rows } = harmoniaJson(["count", source, "--out", table]);
      const { words } = harmoniaJson(["replicate", table, ...SHORT]).learning[0];
      expect(words[0]).toMatchObject({
        adjective: rows[0].adjective,
        tokens: rows[0].er + rows[0].more,
      });
    },
  );

  it("refuses what it cannot count, and never overwrites a text", () => {
    const path = scratch({ "a.gz": gzipSync(text), "a.txt": text });
    for (const [args, message] of [
      [[], /name the texts/],
      [[path("none")], /Cannot read .*none/],
      [[path("a.gz")], /not plain text/],
      [[path("a.txt"), "--encoding", "klingon"], /klingon/],
      [[path("a.txt"), "-o", path("a.txt")], /never overwritten/],
    ] as const) {
      expect(harmonia(["count", ...args])).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(message),
      });
    }
    expect(readFileSync(path("a.txt"), "utf8")).toBe(text);
  });
});

it("transcribe uses the user's entries, and lists the words not found", () => {
  const own = ["--pronunciations", example("pronunciations.csv")];
  expect(harmoniaJson(["transcribe", "Happy", "blorky", "zzyx", ...own])).toMatchObject({
    rows: [
      { word: "Happy", arpabet: "HH AE1 P IY0", ipa: "ˈhæ.pi", stress: [1, 0] },
      { word: "blorky", arpabet: "B L AO1 R K IY0" },
    ],
    notFound: ["zzyx"],
  });
});

describe("replicate", () => {
  it("learns what learn does, with a user's constraints and pronunciations", () => {
    const args = [
      example("adjectives.csv"),
      "--steps",
      "20000",
      "--seed",
      "3",
      "--decay-rule",
      "steady",
      "--constraints",
      example("sibilant.mjs"),
      "--pronunciations",
      example("pronunciations.csv"),
    ];
    const { data, weights, lexical } = harmoniaJson([
      "learn",
      "--learner",
      "ur-induction",
      ...args,
    ]);
    expect(data).toMatchObject({ tableaux: 12, constraints: 10 });
    expect(harmoniaJson(["replicate", ...args])).toMatchObject({ data, weights, lexical });
  });

  it("gives what the library does in one thread, when its runs are long enough to be shared out", async () => {
    const plan = { runs: 1, settings: { steps: 1_200_000 } };
    const { learning, control, toy } = replicate(await shippedCorpus(), plan);
    expect(harmoniaJson(["replicate", "--runs", "1", "--steps", "1200000"])).toMatchObject(
      JSON.parse(JSON.stringify({ learning, control, toy })),
    );
  });

  it("adds a user's constraints to the shipped counts", () => {
    const { weights } = harmoniaJson([
      "replicate",
      ...SHORT,
      "--constraints",
      example("sibilant.mjs"),
    ]);
    expect(weights["sibilant-more"]).toBeGreaterThan(0);
  });

  it("keeps the terminal short, and writes the report only when asked", () => {
    const report = scratch()("paper.html");
    const { stdout } = harmonia(["replicate", ...SHORT]);
    expect(stdout.split("\n").length).toBeLessThan(75);
    expect(stdout.trimEnd()).toMatch(/add --report replication.html\.$/);
    expect(harmonia(["replicate", ...SHORT, "--report", report]).status).toBe(0);
    expect(readFileSync(report, "utf8").match(/<figure[^>]*>\s*<svg/g)).toHaveLength(5);
  });

  it("refuses a flag for reading a file when there is none", () => {
    expect(harmonia(["replicate", "--sheet", "2"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--sheet"),
    });
  });
});
