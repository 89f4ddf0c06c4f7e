import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { writeDeclarations } from "./scripts/declarations.js";
import { lazyDetectorModels } from "./scripts/lazy-detector-models.js";
import { lazyFunctions } from "./scripts/lazy-functions.js";
import { licenceNotices } from "./scripts/notices.js";
import { withoutLanguageGuess } from "./scripts/without-language-guess.js";

/** Each entry point of each package: `report/figures` is `packages/report/src/figures/index.ts`. */
const libraries = readdirSync("packages").flatMap((name) => {
  const manifest = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  return Object.keys(manifest.exports).map((path) => ({
    name: name + path.slice(1),
    source: `packages/${name}/src${path.slice(1)}/index.ts`,
  }));
});

const common: Options = { format: "esm", target: "node20", silent: true };

/** The root package, bundled from source. Each of the two builds cleans only its own files. */
export default defineConfig([
  {
    ...common,
    entry: {
      harmonia: "apps/cli/src/main.ts",
      "simulate-worker": "apps/cli/src/workers/simulate-worker.ts",
    },
    // Every command loads these. As externals their hundreds of files take longer than most fits.
    noExternal: [
      /^(@exodus|@stdlib|pure-rand)\//,
      /^(commander|d3-random|get-east-asian-width|jschardet|valibot|yalps)$/,
    ],
    // Those of them that are CommonJS require Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    minifyWhitespace: true,
    // The distributions are hundreds of modules, of which a command calls few.
    esbuildPlugins: [
      lazyFunctions(/^@stdlib\//),
      withoutLanguageGuess,
      lazyDetectorModels,
      licenceNotices("third-party-licences.txt"),
    ],
    clean: ["!lib/**", "!types/**"],
  },
  {
    ...common,
    entry: Object.fromEntries(libraries.map(({ name, source }) => [`lib/${name}`, source])),
    noExternal: [/^@stdlib\//],
    esbuildOptions(options): void {
      options.chunkNames = "lib/chunks/[name]-[hash]";
      // The libraries run in browsers too, so nothing bundled may require Node's own modules.
      options.mainFields = ["browser", "module", "main"];
    },
    clean: ["!*.js", "!*.cjs", "!*.txt"],
    onSuccess: async (): Promise<void> => writeDeclarations(libraries.map(({ source }) => source)),
  },
]);
