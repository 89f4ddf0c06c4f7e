import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { mapLinks, piecesOf } from "./markdown.js";
import { isFolder, repository } from "./paths.js";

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
