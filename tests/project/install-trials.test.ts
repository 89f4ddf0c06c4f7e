import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { commands } from "../../apps/cli/src/commands/index.js";
import { examplesOf } from "../docs/pages.js";
import { trials } from "../install/commands.js";

// The install suite is seldom run, so what it needs is asked for here.

test("the install suite tries every command", () => {
  expect(Object.keys(trials).toSorted()).toEqual(commands.map(({ id }) => id).toSorted());
});

test.each(readdirSync("packages"))("the README of %s has an example with its output", (name) => {
  expect(examplesOf(`packages/${name}/README.md`)).toContainEqual({
    language: "ts",
    code: expect.stringContaining(`"@harmonia/${name}"`),
    output: expect.any(String),
  });
});
