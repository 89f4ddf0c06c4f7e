import { join } from "node:path";
import type { Plugin } from "esbuild";

const FILE = "detector-models.cjs";

/**
 * jschardet's statistical models are half of all that a command would load, and it reads them only
 * for text that is not in Unicode. They go in a file of their own, which is loaded at that moment.
 */
export const lazyDetectorModels: Plugin = {
  name: "lazy-detector-models",
  setup(build): void {
    let source: string | undefined;
    build.onResolve({ filter: /detector-models\.cjs$/ }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /jschardet.build.models.models\.bin\.js$/ }, ({ path }) => {
      source = path;
      return { contents: `export const readBytes = () => require("./${FILE}").readBytes();` };
    });
    build.onEnd(async ({ outputFiles }) => {
      if (!source) return;
      const models = await build.esbuild.build({
        entryPoints: [source],
        outfile: join(build.initialOptions.outdir ?? ".", FILE),
        bundle: true,
        platform: "node",
        write: false,
      });
      outputFiles?.push(...models.outputFiles);
    });
  },
};
