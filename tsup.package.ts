import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as { exports: object };

/** Builds the package in the working folder. Its export `./x` comes from `src/x/index.ts`. */
export default defineConfig({
  entry: Object.fromEntries(
    Object.keys(exports).map((path) => [path.slice(2) || "index", `src/${path}/index.ts`]),
  ),
  format: "esm",
  platform: "neutral",
  clean: true,
  external: [/^@harmonia\//],
  dts: { compilerOptions: { ignoreDeprecations: "6.0", paths: {} } },
});
