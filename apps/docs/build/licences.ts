import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vitepress";
import { noticesFor, RULE } from "../../../scripts/notices.js";
import { repository } from "./paths.js";

/** The page and its worker are bundled apart, so their files are gathered here. */
const bundled = new Set<string>();

export function noteBundledFiles(): Plugin {
  return {
    name: "note-bundled-files",
    apply: (_, { isSsrBuild }): boolean => !isSsrBuild,
    renderChunk(_, { moduleIds }): undefined {
      for (const id of moduleIds) bundled.add(id.replace(/^\0|\?.*$/g, ""));
    },
  };
}

/** Our licence, the credits that head our data files, and the licence of each bundled package. */
export function licences(): string {
  const read = (path: string): string => readFileSync(path, "utf8");
  const credits = [...bundled]
    .filter((path) => /\/packages\/[^/]+\/src\//.test(path) && !path.includes("node_modules"))
    .flatMap((path) => /^\/\*!\s*(.*?)\*\//s.exec(read(path))?.[1] ?? []);
  const own = `Harmonia\n\n${read(join(repository, "LICENSE"))}`;
  // The byte order mark makes a browser read UTF-8, whatever the server says.
  return `\ufeff${[own, ...credits, noticesFor(bundled)].join(RULE)}`;
}
