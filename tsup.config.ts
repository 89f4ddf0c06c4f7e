import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { cacheableScript } from "./scripts/cacheable-script.js";
import { writeDeclarations } from "./scripts/declarations.js";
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

/** The root package, bundled from source. Each of the builds cleans only its own files. */
export default defineConfig([
  {
    ...common,
    entry: {
      harmonia: "apps/cli/src/start/command.ts",
      worker: "apps/cli/src/start/worker.ts",
      watcher: "apps/cli/src/watcher/thread.ts",
    },
    splitting: false,
    clean: ["!lib/**", "!types/**", "!*.cjs", "!*.txt"],
  },
  {
    ...common,
    // One CommonJS file, since V8 can keep the compiled code of such a script between runs.
    entry: { program: "apps/cli/src/program.ts" },
    format: "cjs",
    // Every command loads these. As externals their hundreds of files take longer than most fits.
    noExternal: [
      /^(@exodus|@stdlib|pure-rand)\//,
      /^(commander|d3-random|get-east-asian-width|jschardet|valibot|yalps)$/,
    ],
    minifyWhitespace: true,
    esbuildPlugins: [
      // The distributions are hundreds of modules, of which a command calls few.
      lazyFunctions(/^@stdlib\//),
      // jschardet reads its statistical models only for text that is not in Unicode.
      lazyFunctions(/^\..*\.bin\.js$/, "readBytes"),
      withoutLanguageGuess,
      cacheableScript,
      licenceNotices("third-party-licences.txt"),
    ],
    clean: ["!lib/**", "!types/**", "!*.js"],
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
