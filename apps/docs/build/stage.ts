import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { addAnswers } from "./answers.js";
import { generateApi } from "./api.js";
import { stageExamples } from "./examples.js";
import { pageOf, relink } from "./links.js";
import { addLivePanels, linkExamples } from "./live.js";
import { app, catalogue, repository, staged } from "./paths.js";
import { sidebar } from "./sidebar.js";
import { sourceAsPage } from "./source-page.js";

/** Gathers the manual, the site's own pages, the examples and the API reference in one folder. */
export async function stage(): Promise<void> {
  rmSync(staged, { recursive: true, force: true });
  await stagePages();
  await generateApi(join(staged, "api"));
}

interface Watcher {
  add(paths: string[]): unknown;
  on(event: "all", listener: (event: string, path: string) => void): unknown;
}

export function restageOnChange(watcher: Watcher): void {
  const folders = [join(repository, "docs"), join(app, "pages")];
  watcher.add(folders);
  watcher.on("all", (event, path) => {
    if (event === "change" && folders.some((folder) => path.startsWith(folder))) void stagePages();
  });
}

async function stagePages(): Promise<void> {
  const examples = await stageExamples((name, content) =>
    write(`public/examples/${name}`, content),
  );
  const manual = markdownIn("docs");
  const extras = ["CONTRIBUTING.md"].filter((path) => existsSync(join(repository, path)));
  // The set grows as it is walked: a file that a page links to becomes a page too.
  const sources = new Set([...manual, ...extras, ...markdownIn("apps/docs/pages")]);
  for (const path of sources) {
    const live = await addLivePanels(await addAnswers(sourceAsPage(path)), path, examples);
    write(
      pageOf(path),
      relink(linkExamples(live, examples), path, (target) => sources.add(target)),
    );
  }
  const read = (path: string): string => readFileSync(join(repository, path), "utf8");
  writeFileSync(catalogue, JSON.stringify({ sidebar: sidebar(manual, extras, read), examples }));
}

function markdownIn(folder: string): string[] {
  return readdirSync(join(repository, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => posix.join(folder, name.replaceAll("\\", "/")));
}

function write(name: string, content: string | Uint8Array): void {
  const path = join(staged, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
