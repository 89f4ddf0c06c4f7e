import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import semver from "semver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratch } from "../cli/harmonia.js";

const root = join(import.meta.dirname, "../..");
const tarballs = mkdtempSync(join(tmpdir(), "harmonia-tarballs-"));
const packages = readdirSync(join(root, "packages"));
const tool = (name) => join(root, "node_modules/.bin", name);
const tarball = (name) => join(tarballs, `${name}.tgz`);

// An outsider's shell has none of the settings that `npm run` passes down about this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)|^FORCE_COLOR/.test(name),
  ),
);
function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, {
      cwd,
      env,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 28,
    });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** An empty folder outside the checkout, with these installed by npm. */
function project(...specifiers) {
  const at = scratch({ "package.json": '{ "type": "module", "private": true }' });
  run(at("."), "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...specifiers);
  cpSync(join(root, "examples"), at("examples"), { recursive: true });
  return at;
}

const typeCheck = (at, file) =>
  run(
    at("."),
    tool("tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    file,
  );

beforeAll(() => {
  run(root, "npm", "run", "build");
  for (const name of packages) {
    run(join(root, "packages", name), tool("pnpm"), "pack", "--out", tarball(name));
  }
  run(root, tool("pnpm"), "pack", "--out", tarball("harmonia"));
});
afterAll(() => rmSync(tarballs, { recursive: true }));

test("core alone runs and type-checks custom constraints, and is small", async () => {
  const at = project(tarball("core"));
  expect(readdirSync(at("node_modules/@harmonia"))).toEqual(["core"]);
  expect(readdirSync(at("node_modules")).filter((name) => !/^[.@]/.test(name))).toEqual([
    "pure-rand",
  ]);
  typeCheck(at, "examples/core-only/main.ts");
  const printed = run(at("."), tool("tsx"), "examples/core-only/main.ts");
  expect(readFileSync(at("examples/core-only/README.md"), "utf8")).toContain(
    `text\n${printed}\`\`\``,
  );
  const { outputFiles } = await build({
    entryPoints: [at("node_modules/@harmonia/core/dist/index.js")],
    bundle: true,
    packages: "external",
    format: "esm",
    minify: true,
    write: false,
  });
  expect(outputFiles[0].contents.length).toBeLessThan(50_000);
});

test("an outsider's learner passes the contract with only core and the kit", () => {
  const at = project(tarball("core"), tarball("learner-kit"));
  const report = run(at("examples/learner-margin"), "node", "--test", "--test-reporter=tap");
  expect(report).toMatch(/^# pass 9\n# fail 0$/m);
});

test("the root package installs at most 130 others, which it loads and which support its Node", () => {
  const at = project(tarball("harmonia"));
  const {
    "": _,
    "node_modules/harmonia": own,
    ...others
  } = JSON.parse(readFileSync(at("package-lock.json"), "utf8")).packages;
  expect(Object.keys(others).length).toBeLessThanOrEqual(130);
  for (const [name, { engines }] of Object.entries(others)) {
    expect(semver.subset(own.engines.node, engines?.node ?? "*"), name).toBe(true);
  }
  const dist = at("node_modules/harmonia/dist");
  const code = readdirSync(dist, { recursive: true })
    .filter((file) => /\.c?js$/.test(file))
    .map((file) => readFileSync(join(dist, file), "utf8"))
    .join("");
  const isLoaded = (name) => code.includes(`"${name}"`) || code.includes(`"${name}/`);
  expect(Object.keys(own.dependencies).filter((name) => !isLoaded(name))).toEqual([]);
});

describe.each([
  ["the root tarball", () => [tarball("harmonia")], "harmonia/"],
  ["all the tarballs", () => [...packages, "harmonia"].map(tarball), "@harmonia/"],
  ["a git URL", () => [`git+${pathToFileURL(root)}`], "harmonia/"],
])("from %s", (_, specifiers, prefix) => {
  test("replicate, simulate with workers and the libraries all work", () => {
    const at = project(...specifiers());
    const harmonia = (...args) =>
      JSON.parse(run(at("."), at("node_modules/.bin/harmonia"), ...args, "--json"));
    const { weights } = harmonia("replicate", "--report", "paper.html", "--report", "paper.docx");
    expect(weights["Mon-er"]).toBeGreaterThan(3);
    expect(readFileSync(at("paper.html"), "utf8")).toContain("<svg");
    const study = ["simulate", "examples/data/loanwords.csv", "--steps", "1000", "--runs", "4"];
    const { summary } = harmonia(
      ...study,
      "--workers",
      "2",
      "--learner",
      "./examples/learner-margin/index.js",
      "--out",
      "runs.csv",
    );
    expect(summary[0].runs).toBe(4);

    const program = `import { urInduction } from "@harmonia/learner-ur-induction";
      import { replicate, shippedCorpus } from "@harmonia/replication";
      import { toMarkdown } from "@harmonia/report/documents";
      import { defineStudy, simulate } from "@harmonia/simulation";
      const corpus = await shippedCorpus();
      const study = defineStudy(urInduction, { runs: 2, settings: { steps: 1000 } });
      const [{ runs }] = simulate({ learner: urInduction, data: corpus.data, study });
      console.log(Object.keys(replicate(corpus, { runs: 1 })).length > 0, runs, toMarkdown({ title: "T", blocks: [] }).trim());`;
    writeFileSync(at("main.ts"), program.replaceAll("@harmonia/", prefix));
    typeCheck(at, "main.ts");
    expect(run(at("."), tool("tsx"), "main.ts")).toBe("true 2 # T\n");
  });
});

test.each([...packages, "harmonia"])("publint and attw find nothing in %s", (name) => {
  expect(run(root, tool("publint"), "run", "--strict", tarball(name))).toContain("All good");
  run(root, tool("attw"), tarball(name), "--profile", "esm-only");
});
