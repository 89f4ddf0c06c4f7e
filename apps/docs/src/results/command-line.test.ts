import { expect, test } from "vitest";
import { commandLine } from "./command-line.js";

test.each([
  ["my data.csv", '"my data.csv"', '"my data.csv"'],
  ["A,B", '"A,B"', '"A,B"'],
  ["Don't", `"Don't"`, `"Don't"`],
  ["-ed.txt", '"-ed.txt"', '"-ed.txt"'],
  ["-1.5", "-1.5", "-1.5"],
  ["$'s", `'$'\\''s'`, `'$''s'`],
])("%s is quoted for each shell", (word, posix, powershell) => {
  expect(commandLine([word], "posix")).toBe(`harmonia ${posix}`);
  expect(commandLine([word], "powershell")).toBe(`harmonia ${powershell}`);
});

test("a double quote reaches the command in every version of PowerShell", () => {
  expect(commandLine(['said == "t"'], "powershell")).toBe(
    `& { $PSNativeCommandArgumentPassing = 'Legacy'; harmonia 'said == \\"t\\"' }`,
  );
});
