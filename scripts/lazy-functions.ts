import type { Plugin } from "esbuild";

/**
 * Puts off starting a bundled CommonJS package until its function is first called. Such a package
 * must export one function, and only be called: its properties are not passed on.
 */
export function lazyFunctions(packages: RegExp): Plugin {
  return {
    name: "lazy-functions",
    setup(build): void {
      build.onResolve({ filter: packages }, ({ kind, path, resolveDir }) =>
        kind === "import-statement"
          ? { path, namespace: "lazy", pluginData: resolveDir }
          : undefined,
      );
      build.onLoad({ filter: /./, namespace: "lazy" }, ({ path, pluginData }) => ({
        contents: `let loaded; export default (...values) => (loaded ??= require("${path}"))(...values);`,
        resolveDir: pluginData,
      }));
    },
  };
}
