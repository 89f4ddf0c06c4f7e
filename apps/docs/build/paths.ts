import { statSync } from "node:fs";
import { join } from "node:path";

export const app = join(import.meta.dirname, "..");
export const repository = join(app, "../..");

/** Every page is gathered here before VitePress renders it. */
export const staged = join(app, ".staged");

/** What staging tells the VitePress configuration. */
export const catalogue = join(staged, "catalogue.json");

/** Of a path in the repository. */
export function isFolder(path: string): boolean {
  return statSync(join(repository, path)).isDirectory();
}
