import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { bin, scratch } from "../cli/harmonia.js";
import { downloaded, pick, settled, upload, useSite, type Visit } from "./visit.js";

/** A file that the first release saved. */
export const SAVED = join(import.meta.dirname, "fixtures/version-1.workbench.json");

export interface Opened {
  page: Page;
  /** Of a file beside the one that was opened. */
  path(name: string): string;
  folder: string;
}

export interface Ways {
  visit: Visit;
  /** The workbench as a newcomer finds it, or on another example. */
  workbench(example?: string, options?: BrowserContextOptions): Promise<Page>;
  /** The workbench, after opening a file with this name and content. */
  withFile(name: string, content: string): Promise<Opened>;
}

/** Starts the site for a file of tests, and gives the ways into it. */
export function useWorkbench(): Ways {
  const visit = useSite();
  const workbench: Ways["workbench"] = async (example, options) => {
    const page = await visit(`workbench.html${example ? `?example=${example}` : ""}`, options);
    await settled(page, example ?? "loanwords.csv");
    return page;
  };
  const withFile: Ways["withFile"] = async (name, content) => {
    const [page, path] = [await workbench(), scratch({ [name]: content })];
    await upload(page, path(name));
    return { page, path, folder: dirname(path(name)) };
  };
  return { visit, workbench, withFile };
}

/** Runs the last command that the page shows, through a shell, on the files that it offers. */
export async function repeat(
  page: Page,
  folder = scratch()("."),
): Promise<ReturnType<JSON["parse"]>> {
  const command = page.locator(".command").last();
  const line = await command.locator("code").innerText();
  for (const offer of await command.getByRole("button", { name: /^Get / }).all()) {
    const { name, bytes } = await downloaded(page, () => offer.click());
    writeFileSync(join(folder, name), bytes);
  }
  const script = `harmonia() { "${process.execPath}" "${bin}" "$@"; }; ${line} --json`;
  return JSON.parse(
    execFileSync("sh", ["-c", script], { cwd: folder, maxBuffer: 2 ** 28 }).toString(),
  );
}

export async function grammarOf(page: Page): Promise<ReturnType<JSON["parse"]>> {
  return JSON.parse((await downloaded(page, () => pick(page, "Download", "Grammar"))).text);
}
