import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bin, scratch } from "../cli/harmonia.js";
import { examplesOf, pages, root } from "./pages.js";

const tool = (name) => join(root, "node_modules/.bin", name);
const withExamples = pages.filter((page) => examplesOf(page).length > 0);

/** A folder with the one outside package that the manual tells its reader to install. */
function project(files: Record<string, string>) {
  const at = scratch(files);
  mkdirSync(at("node_modules"));
  symlinkSync(join(root, "node_modules/linkedom"), at("node_modules/linkedom"), "junction");
  return at;
}

test.each(withExamples)("the examples in %s run and print what it shows", (page) => {
  const at = project({ "package.json": '{ "type": "module" }' });
  cpSync(join(root, "examples"), at("examples"), { recursive: true });
  for (const { language, code, output } of examplesOf(page)) {
    writeFileSync(at("example.ts"), code);
    const [program, ...args] =
      language === "ts"
        ? [tool("tsx"), "--tsconfig", join(root, "tsconfig.json"), "example.ts"]
        : ["bash", "-ec", `harmonia() { "${process.execPath}" "${bin}" "$@"; }\n${code}`];
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: at("."),
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: undefined },
    });
    expect(status, `${code}\n${stderr}`).toBe(output?.startsWith("error:") ? 2 : 0);
    if (output === undefined) continue;
    if (language === "ts") expect(stdout, code).toBe(output);
    // A page shows part of a command's output, and may wrap its long lines.
    for (const line of output.split("\n").filter((each) => each.trim() !== "…")) {
      expect(stdout + stderr, code).toContain(line.trim());
    }
  }
});

test("the TypeScript examples type-check", () => {
  const programs = withExamples.flatMap((page) =>
    examplesOf(page)
      .filter(({ language }) => language === "ts")
      .map(({ code }, index) => [`${page.replaceAll("/", "-")}-${index}.mts`, code]),
  );
  const config = {
    extends: join(root, "tsconfig.base.json"),
    compilerOptions: { types: ["node"], typeRoots: [join(root, "node_modules/@types")] },
    include: ["*.mts", join(root, "packages/*/src/**/*.d.ts")],
  };
  const at = project({ ...Object.fromEntries(programs), "tsconfig.json": JSON.stringify(config) });
  const { status, stdout } = spawnSync(tool("tsc"), ["-p", at(".")], { encoding: "utf8" });
  expect(programs.length).toBeGreaterThan(10);
  expect([status, stdout]).toEqual([0, ""]);
});
