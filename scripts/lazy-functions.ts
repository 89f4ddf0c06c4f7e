import type { Plugin } from "esbuild";

/**
 * Puts off starting a bundled module until its function is first called. Such a module must export
 * one function, which is only called. Without a `name` it is the whole of a CommonJS module.
 */
export function lazyFunctions(modules: RegExp, name?: string): Plugin {
  const namespace = `lazy-${name ?? "default"}`;
  const [exported, member] = name ? [`const ${name} =`, `.${name}`] : ["default", ""];
  return {
    name: namespace,
    setup(build): void {
      build.onResolve({ filter: modules }, ({ kind, path, resolveDir }) =>
        kind === "import-statement" ? { path, namespace, pluginData: resolveDir } : undefined,
      );
      build.onLoad({ filter: /./, namespace }, ({ path, pluginData }) => ({
        contents: `let loaded; export ${exported} (...values) => (loaded ??= require("${path}")${member})(...values);`,
        resolveDir: pluginData,
      }));
    },
  };
}
