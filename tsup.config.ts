import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { writeDeclarations } from "./scripts/declarations.js";

/** Each entry point of each package: `report/figures` is `packages/report/src/figures/index.ts`. */
const libraries = readdirSync("packages").flatMap((name) => {
  const manifest = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  return Object.keys(manifest.exports).map((path) => ({
    name: name + path.slice(1),
    source: `packages/${name}/src${path.slice(1)}/index.ts`,
  }));
});

/** The root package: the command line and every library, bundled from source. */
export default defineConfig({
  entry: {
    harmonia: "apps/cli/src/main.ts",
    "simulate-worker": "apps/cli/src/workers/simulate-worker.ts",
    ...Object.fromEntries(libraries.map(({ name, source }) => [`lib/${name}`, source])),
  },
  format: "esm",
  target: "node20",
  // As an external, its hundreds of small files take 50 ms to load.
  noExternal: [/^@stdlib\//],
  clean: true,
  silent: true,
  onSuccess: async (): Promise<void> => writeDeclarations(libraries.map(({ source }) => source)),
});
