import { readdirSync } from "node:fs";
import { defineConfig } from "tsup";

const workers = readdirSync("apps/cli/src/workers").filter((file) => file.endsWith("-worker.ts"));

/** The root package: the command line and every library, bundled from source. */
export default defineConfig({
  entry: {
    harmonia: "apps/cli/src/main.ts",
    ...Object.fromEntries(
      workers.map((file) => [file.slice(0, -3), `apps/cli/src/workers/${file}`]),
    ),
  },
  format: "esm",
  target: "node20",
  // As an external, its hundreds of small files take 50 ms to load.
  noExternal: [/^@stdlib\//],
  clean: true,
  silent: true,
});
