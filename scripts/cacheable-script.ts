import type { Plugin } from "esbuild";

/** Shapes a CommonJS bundle as `apps/cli/src/start/load.ts` takes it: one function, in ASCII. */
export const cacheableScript: Plugin = {
  name: "cacheable-script",
  setup({ initialOptions: options, onEnd }): void {
    options.banner = { js: "(function (module, require, importPackage, scriptUrl) {" };
    options.footer = { js: "})" };
    options.define = { ...options.define, "import.meta.url": "scriptUrl" };
    options.supported = { "dynamic-import": true };
    // Node prints the whole line of an uncaught error.
    options.lineLimit = 1000;
    onEnd(({ outputFiles = [] }) => {
      for (const file of outputFiles.filter(({ path }) => path.endsWith(".cjs"))) {
        const text = file.text
          // Code from V8's cache cannot call import() itself.
          .replace(/\bimport\((?=\s*")/g, "importPackage(")
          // ASCII needs no decoding. esbuild has escaped all but regular expressions and comments.
          .replace(/[\x80-\uffff]/g, escaped);
        file.contents = Buffer.from(text);
      }
    });
  },
};

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
