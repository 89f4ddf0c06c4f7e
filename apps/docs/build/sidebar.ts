import { posix } from "node:path";
import type { DefaultTheme } from "vitepress";
import { pageOf } from "./links.js";

/** The order of the manual. A page that is not named here comes last in its folder. */
const SECTIONS = {
  tutorial: [
    "Tutorial",
    "loanwords studies ratings past-tenses frequency-matching class-and-style learning",
  ],
  comparatives: ["English comparatives", "study corpus"],
  guides: [
    "Guides",
    "installing workbench your-data analysis-files learning fitting speakers regression comparing r ranking typology serialism simulations phonotactics inflection scanning poets reports core writing-a-learner other-tools",
  ],
  reference: [
    "Reference",
    "glossary notation features models batch phonotactics metre formats commands saved-files benchmarks architecture",
  ],
};

export function sidebar(
  manual: readonly string[],
  extras: readonly string[],
  read: (path: string) => string,
): DefaultTheme.SidebarItem[] {
  const item = (path: string): DefaultTheme.SidebarItem => ({
    text: /^# (.+)$/m.exec(read(path))?.[1].replaceAll("`", "") ?? path,
    link: `/${pageOf(path).replace(/\.md$/, "")}`,
  });
  return Object.entries(SECTIONS).map(([folder, [text, names]]) => {
    const order = names.split(" ");
    const place = (path: string): number => order.indexOf(posix.basename(path, ".md")) + 1 || 999;
    const pages = manual.filter((path) => path.startsWith(`docs/${folder}/`));
    const items = pages.toSorted((a, b) => place(a) - place(b)).map(item);
    if (folder === "reference") items.push({ text: "API", link: "/api/" }, ...extras.map(item));
    return { text, items };
  });
}
