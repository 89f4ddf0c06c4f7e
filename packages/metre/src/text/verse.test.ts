import { expect, test } from "vitest";
import { readVerse } from "./verse.js";

const LINES = [
  "The ferry leaves the harbour wall at six,",
  "And no one comes to wave",
  "Or say goodbye.",
];
const BODY = LINES.join("\n");
const texts = (text) => readVerse(text).poems.map(({ lines }) => lines.map((line) => line.text));

test.each([
  ["bare lines", BODY],
  ["a title", `The Night Ferry\n\n${BODY}`],
  ["a title in sentence case", `On leaving home\n\n${BODY}`],
  ["a title directly above", `FERRY\n${BODY}`],
  ["a title and an author", `The Night Ferry\nby A. Poet\n\n${BODY}`],
  ["numbers and marks", `# Poems\n\nSonnet 18\nXIV.\n${BODY}\n\n* * *\n[1920]`],
  ["line numbers in front", LINES.map((line, at) => `${at + 1} ${line}`).join("\r\n")],
  ["a line number behind", BODY.replace("wave", "wave    5")],
  ["double spacing", LINES.join("\n\n")],
  ["stanzas and indents", LINES.join("\n\n\t").replace("\n\n", "\n")],
])("%s", (_, text) => {
  expect(texts(text)).toEqual([LINES]);
});

test("a heading or two blank lines begin a poem", () => {
  expect(texts(`I\n${BODY}\n\nII\n${BODY}\n\n\n${BODY}`)).toEqual([LINES, LINES, LINES]);
});

test("verse is not mistaken for a title", () => {
  expect(texts("The Ferry Leaves")).toEqual([["The Ferry Leaves"]]);
  expect(texts(BODY.toUpperCase())[0]).toHaveLength(3);
  expect(texts(`Ferry, Ferry,\n\n${BODY}`)[0]).toHaveLength(4);
});

test("a line that the printer turned over is one line", () => {
  const long = "The ferry leaves the harbour wall at six, and no one comes to";
  expect(texts(`${BODY}\n${long}\n    wave`)).toEqual([[...LINES, `${long} wave`]]);
});
