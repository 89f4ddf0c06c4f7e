import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");

const inside = (folder: string): string[] =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "api")
    .flatMap(({ name }) =>
      readdirSync(join(root, folder, name)).map((file) => `${folder}/${name}/${file}`),
    );

/** Every Markdown page that we write, from the root. */
export const pages: string[] = ["README.md", "CONTRIBUTING.md"]
  .concat(...["docs", "packages", "examples", "apps"].map(inside))
  .filter((path) => path.endsWith(".md") && !path.endsWith("CHANGELOG.md"))
  .filter((path) => !path.startsWith("apps/") || path.endsWith("README.md"));

export interface Example {
  language: "ts" | "sh";
  code: string;
  /** The `text` block that directly follows it. */
  output?: string;
}

/** The blocks to run. One marked `fragment` is not among them. */
export function examplesOf(page: string): Example[] {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(
    /^```(ts|sh)\n((?:(?!```).*\n)*)```\n(?:\n*```text\n((?:(?!```).*\n)*)```)?/gm,
  );
  return Array.from(
    blocks,
    ([, language, code, output]) => ({ language, code, output }) as Example,
  ).filter(({ language, code }) => language === "ts" || /(^|\| )harmonia /m.test(code));
}
