import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pages, root } from "./pages.js";

const prose = (path) => readFileSync(path, "utf8").replace(/^```.*?^```/gms, "");
const anchors = (path) =>
  Array.from(prose(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("the links in %s lead somewhere", (page) => {
  const links = prose(join(root, page))
    .replace(/`.*?`/g, "")
    .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g);
  const dead = [...links].filter(([, file, anchor]) => {
    const target = file ? join(root, dirname(page), file) : join(root, page);
    return !existsSync(target) || (anchor && !anchors(target).includes(anchor));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});
