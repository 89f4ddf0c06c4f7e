import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, transformSync } from "esbuild";
import semver from "semver";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { scratch } from "../cli/harmonia.js";
import { examplesOf, pages } from "../docs/pages.js";
import { trials } from "./commands.js";

// Building and installing take minutes on a busy machine.
vi.setConfig({ testTimeout: 1_800_000, hookTimeout: 1_800_000 });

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

const typeCheck = (at, ...files) =>
  run(
    at("."),
    tool("tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    ...files,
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

/** A program that imports all that the manual's examples do. */
function manualImports() {
  const statements = pages
    .flatMap(examplesOf)
    .flatMap(({ code }) => [...code.matchAll(/^import \{([^}]*)\} from "(@harmonia\/.*)";$/gm)]);
  const lines = statements.flatMap(([, names, module]) =>
    names
      .split(",")
      .map((name) => name.trim().split(" as ")[0])
      .filter(Boolean)
      .map((name) => [name, module].join(" ")),
  );
  expect(lines.length).toBeGreaterThan(50);
  return [...new Set(lines)]
    .map((line, at) => line.replace(/^(.*) (\S+)$/, `export { $1 as name${at} } from "$2";`))
    .join("\n");
}

function librariesWork(at, prefix) {
  const program = `${manualImports()}
    import { urInduction } from "@harmonia/learner-ur-induction";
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
}

function readmeWorks(folder, name, prefix) {
  for (const { language, code, output } of examplesOf(`packages/${name}/README.md`)) {
    if (language !== "ts") continue;
    const program = transformSync(code.replaceAll("@harmonia/", prefix), { loader: "ts" }).code;
    writeFileSync(join(folder, "example.mjs"), program);
    expect.soft(run(folder, process.execPath, "example.mjs"), name).toBe(output);
  }
}

test.each([
  ["the root tarball", () => tarball("harmonia")],
  ["a git URL", () => `git+${pathToFileURL(root)}`],
])("from %s, every command and every library works", (_, specifier) => {
  const at = project(specifier());
  for (const [id, lines] of Object.entries(trials)) {
    for (const [words, printed] of lines) {
      const output = run(at("."), at("node_modules/.bin/harmonia"), id, ...words);
      expect.soft(output, id).toMatch(printed);
    }
  }
  expect(readFileSync(at("paper.html"), "utf8")).toContain("<svg");
  expect(["pdf/weights.pdf", "png/weights-over-time.png"].map(at).filter(existsSync)).toHaveLength(
    2,
  );
  librariesWork(at, "harmonia/");
  for (const name of packages) readmeWorks(at("."), name, "harmonia/");
});

test("npm installs all the packages' tarballs together", () => {
  librariesWork(project(...packages.map(tarball)), "@harmonia/");
});

test("each package works alone, with only the dependencies that it declares", () => {
  // A project for each package. Without hoisting, pnpm lets no package reach what another installs.
  const specifiers = (names) =>
    Object.fromEntries(names.map((name) => [`@harmonia/${name}`, `file:${tarball(name)}`]));
  const settings = { packages: ["*"], hoist: false, overrides: specifiers(packages) };
  const at = scratch({ "package.json": "{}", "pnpm-workspace.yaml": JSON.stringify(settings) });
  for (const name of packages) {
    const readme = readFileSync(join(root, "packages", name, "README.md"), "utf8");
    const imported = Array.from(readme.matchAll(/from "@harmonia\/([^/"]+)/g), ([, each]) => each);
    const { exports } = JSON.parse(readFileSync(join(root, "packages", name, "package.json")));
    const entries = Object.keys(exports).map(
      (path) => `import "@harmonia/${name}${path.slice(1)}";`,
    );
    mkdirSync(at(name));
    writeFileSync(
      at(`${name}/package.json`),
      JSON.stringify({ dependencies: specifiers(imported) }),
    );
    writeFileSync(at(`${name}/entries.mjs`), entries.join("\n"));
    writeFileSync(at(`${name}/entries.mts`), entries.join("\n"));
  }
  run(at("."), tool("pnpm"), "install", "--prefer-offline");
  for (const name of packages) {
    run(at(name), process.execPath, "entries.mjs");
    readmeWorks(at(name), name, "@harmonia/");
  }
  typeCheck(at, ...packages.map((name) => `${name}/entries.mts`));
});

test.each([...packages, "harmonia"])("publint and attw find nothing in %s", (name) => {
  expect(run(root, tool("publint"), "run", "--strict", tarball(name))).toContain("All good");
  run(root, tool("attw"), tarball(name), "--profile", "esm-only");
});
