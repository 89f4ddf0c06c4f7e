import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";

/** Adds a file with the licence of each third-party package that a build has taken code from. */
export function licenceNotices(name: string): Plugin {
  return {
    name: "licence-notices",
    setup(build): void {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile, outputFiles }) => {
        const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
          (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
        );
        const packages = new Map<string, string[]>();
        for (const folder of new Set(folders.sort())) {
          const licence = licenceIn(folder);
          const names = packages.get(licence) ?? [];
          packages.set(licence, [...names, folder.replace(/^.*node_modules\//, "")]);
        }
        const text = [...packages]
          .map(([licence, names]) => `${names.join("\n")}\n\n${licence}\n`)
          .join(`\n${"=".repeat(80)}\n\n`);
        const path = join(build.initialOptions.outdir ?? ".", name);
        outputFiles?.push({ path, text, contents: Buffer.from(text), hash: "" });
      });
    },
  };
}

function licenceIn(folder: string): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${folder} has no licence file to pass on.`);
  return files.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
}
