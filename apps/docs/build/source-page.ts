import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { isFolder, repository } from "./paths.js";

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
