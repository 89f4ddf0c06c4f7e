import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes texts as a module of the comparatives package. Bundlers keep a comment that opens `/*!`. */
export function writeDataModule(name: string, notice: string, texts: Record<string, string>): void {
  const parts = [
    `/*!\n${notice.trim().replace(/ +$/gm, "")}\n*/`,
    `// Made by scripts/comparatives/build-${name}.ts. Do not edit.`,
    ...Object.entries(texts).map(([key, text]) => `export const ${key}: string = \`${text}\`;`),
  ];
  const folder = join(import.meta.dirname, "../../packages/comparatives/src/data");
  writeFileSync(join(folder, `${name}.ts`), `${parts.join("\n\n")}\n`);
}

/** WordNet's licence is the numbered lines at the head of each of its indexes. */
export function wordNetLicence(dict: string): string {
  const head = readFileSync(join(dict, "index.adj"), "utf8").match(/^ +\d+ .*$/gm) ?? [];
  return head.map((line) => line.replace(/^ +\d+ /, "")).join("\n");
}
