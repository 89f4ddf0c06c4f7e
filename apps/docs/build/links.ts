import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { mapLinks, piecesOf } from "./markdown.js";
import { repository } from "./paths.js";

/** The page that shows a file or folder of the repository. */
export function pageOf(path: string): string {
  const own = /^(?:docs|apps\/docs\/pages)\/(.+\.md)$/.exec(path);
  return own?.[1] ?? `source/${path.replace(/\.md$/, "").replaceAll(".", "-")}.md`;
}

/** The path in the repository that a link in the file `from` points to. */
export function targetOf(from: string, address: string): string {
  const folder = isFolder(from) ? from : posix.dirname(from);
  const path = posix.join(folder, decodeURI(address)).replace(/\/$/, "");
  const readme = posix.join(path, "README.md");
  return existsSync(join(repository, readme)) ? readme : path;
}

/** Points links at pages. A missing file gets no page, so VitePress reports the link as dead. */
export function relink(markdown: string, from: string, found: (path: string) => void): string {
  const toPage = (address: string): string => {
    const target = targetOf(from, address);
    if (!target.startsWith("..") && existsSync(join(repository, target))) found(target);
    return encodeURI(`/${pageOf(target)}`);
  };
  return piecesOf(markdown)
    .map(({ text, fence }) => (fence ? text : mapLinks(text, toPage)))
    .join("");
}

const LANGUAGES = new Set(["ts", "tsx", "js", "mjs", "json", "csv", "tsv", "py", "c", "yaml"]);
const MOST_LINES = 400;

/** Markdown as it is, a folder as a list, and any other file as a listing. */
export function sourceAsPage(path: string): string {
  const file = join(repository, path);
  const title = `---\nsearch: false\n---\n\n# \`${path}\`\n\n`;
  if (isFolder(path)) {
    const names = readdirSync(file).filter((name) => !/^(?:\.|node_modules$|dist$)/.test(name));
    return title + names.map((name) => `- [\`${name}\`](${encodeURI(name)})\n`).join("");
  }
  const text = readFileSync(file, "utf8");
  if (path.endsWith(".md")) return text;
  if (text.includes("\0")) return `${title}This file is not text, so it is not listed here.\n`;
  const lines = text.trimEnd().split("\n");
  const extension = posix.extname(path).slice(1);
  const listing = lines.slice(0, MOST_LINES).join("\n");
  const rest =
    lines.length > MOST_LINES ? `\n… and ${lines.length - MOST_LINES} more lines.\n` : "";
  const ticks = "`".repeat(6);
  return `${title}${ticks}${LANGUAGES.has(extension) ? extension : "text"}\n${listing}\n${ticks}\n${rest}`;
}

function isFolder(path: string): boolean {
  return statSync(join(repository, path)).isDirectory();
}
