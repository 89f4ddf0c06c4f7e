import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";

export const RULE = `\n${"=".repeat(80)}\n\n`;

/** Adds a file with the licence of each third-party package that a build has taken code from. */
export function licenceNotices(name: string): Plugin {
  return {
    name: "licence-notices",
    setup(build): void {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile, outputFiles }) => {
        const text = noticesFor(Object.keys(metafile?.inputs ?? {}));
        const path = join(build.initialOptions.outdir ?? ".", name);
        outputFiles?.push({ path, text, contents: Buffer.from(text), hash: "" });
      });
    },
  };
}

/** The licences of the third-party packages that these files belong to. */
export function noticesFor(files: Iterable<string>): string {
  const folders = [...files].flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const packages = new Map<string, string[]>();
  for (const folder of new Set(folders.sort())) {
    const licence = licenceIn(folder);
    const names = packages.get(licence) ?? [];
    packages.set(licence, [...names, folder.replace(/^.*node_modules\//, "")]);
  }
  return [...packages].map(([licence, names]) => `${names.join("\n")}\n\n${licence}\n`).join(RULE);
}

function licenceIn(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length > 0) return files.map(read).join("\n\n");
  // Some packages only name their licence, in the manifest.
  const { license, author, repository } = JSON.parse(read("package.json"));
  if (!license) throw new Error(`${folder} has no licence to pass on.`);
  return [
    `Licence: ${license}, https://spdx.org/licenses/`,
    author && `By: ${author.name ?? author}`,
    repository && `Source: ${repository.url ?? repository}`,
  ]
    .filter(Boolean)
    .join("\n");
}
