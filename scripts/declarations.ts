import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import ts from "typescript";

/**
 * Writes the root package's types to dist/types, a file for each source file. That takes a few
 * seconds where bundling them takes a minute, and it runs at every install from a checkout.
 */
export function writeDeclarations(entries: string[]): void {
  const { config } = ts.readConfigFile("tsconfig.base.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram(entries, {
    ...options,
    noEmit: false,
    noCheck: true,
    // A JSON file has no declarations, and TypeScript would count it as skipped.
    resolveJsonModule: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: "packages",
    outDir: "dist/types",
  });
  const { emitSkipped } = program.emit(undefined, (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    // Inside the root package, `@harmonia/core` goes by the name `harmonia/core`.
    writeFileSync(path, text.replaceAll('"@harmonia/', '"harmonia/'));
  });
  if (emitSkipped) throw new Error("TypeScript could not write the declarations.");
}
