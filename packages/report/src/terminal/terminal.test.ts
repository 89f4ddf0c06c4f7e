import stringWidth from "string-width";
import { expect, test } from "vitest";
import { IPA, sample } from "../../test/samples.js";
import type { Block } from "../document.js";
import { toTerminal } from "./terminal.js";

const table = (...names: string[]): Block => ({
  kind: "table",
  columns: [{ header: "Form" }, { header: "N" }],
  rows: names.map((name, at) => [name, at]),
});

test("the sample", async () => {
  await expect(toTerminal(sample.blocks)).toMatchFileSnapshot("../../test/snapshots/sample.txt");
});

test("columns line up, by string-width's measure, whatever the script", () => {
  const lines = toTerminal([table(IPA, "日本語", "k͡p", "plain")])
    .trimEnd()
    .split("\n");
  expect(new Set(lines.map((line) => stringWidth(line))).size).toBe(1);
});

test("control characters do nothing", () => {
  const name = "a\u001b[2J\r\u009b\u202e\nb";
  const text = toTerminal([table(name), { kind: "notes", items: [name] }]);
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(text.trimEnd().split("\n")).toHaveLength(4);
});

test("prose and long cells wrap to the width and lose no word", () => {
  const text = "one two three four five six seven eight nine ten";
  for (const block of [table(text), { kind: "notes", items: [text] }] satisfies Block[]) {
    const lines = toTerminal([block], { width: 24 }).split("\n");
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(24);
    expect(lines.join(" ").match(/\b[a-z]+/g)).toEqual(text.split(" "));
  }
});

test("a preview says what it leaves out", () => {
  const text = toTerminal([{ ...table("a", "b", "c"), preview: 1 } as Block]);
  expect(text).toBe("Form     N\na     0.00\n… and 2 more rows\n");
});

test("the way to the rest is said once, and a preview of 0 shows nothing", () => {
  const cut = (preview: number) => ({ ...table("a", "b"), preview }) as Block;
  const one = "Form     N\na     0.00\n… and 1 more row";
  expect(toTerminal([cut(1), cut(1), cut(0)], { rest: "Ask." })).toBe(`${one}\n\n${one}. Ask.\n`);
});

test("a table that is too wide goes on below, with its labels repeated", () => {
  const columns = ["Form", "First", "Second", "Third"].map((header) => ({ header, format: 0 }));
  expect(toTerminal([{ kind: "table", columns, rows: [["a", 1, 2, 3]] }], { width: 20 })).toBe(
    "Form  First  Second\na         1       2\n\nForm  Third\na         3\n",
  );
});

test("so does a tableau, and its shading stays with its constraints", () => {
  const tableau: Block = {
    kind: "tableau",
    input: "in",
    constraints: ["AAA", "BBB", "CCC"].map((name) => ({ name })),
    measures: [],
    candidates: [
      { label: "x", winner: false, marks: ["", "*!", "*"], shadedFrom: 2, measures: [] },
    ],
  };
  expect(toTerminal([tableau], { width: 23 })).toBe(toTerminal([tableau]));
  const lines = toTerminal([tableau], { width: 22 }).split("\n");
  expect(lines.filter((line) => line.includes("x"))).toEqual(["a. x  ║     │ *!", "a. x  ║ ░*░"]);
});
