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
  clean: true,
  silent: true,
});
