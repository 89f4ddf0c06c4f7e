import { readFileSync } from "node:fs";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { type Site, startSite } from "./site.js";

export type Visit = (path: string, options?: BrowserContextOptions) => Promise<Page>;

/** Starts the site for a file of tests. Each visit is a new visitor's, with empty storage. */
export function useSite(): Visit {
  let site: Site;
  beforeAll(async () => {
    site = await startSite();
  });
  afterAll(() => site?.close());

  return async (path: string, options?: BrowserContextOptions): Promise<Page> => {
    const context = await site.browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE.timeout);
    // Every test also holds the site to this: no errors, and no request beyond its own folder.
    const faults: string[] = [];
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
    });
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      const address = request.url().replace(/^blob:.*|^data:.*/s, site.home);
      if (!address.startsWith(site.home)) faults.push(`A request for ${address}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(site.home + path);
    // Until then, a click or a key would be lost.
    if (options?.javaScriptEnabled !== false) await started(page);
    return page;
  };
}

/** Waits until the page's script has taken over from the HTML, which is when this switch gets its name. */
export async function started(page: Page): Promise<void> {
  await page.locator('[role="switch"][title^="Switch"]').first().waitFor({ state: "attached" });
}

/** A guard against hangs, not a limit on speed. */
export const PATIENCE = { timeout: 90_000 };

export interface Download {
  name: string;
  bytes: Buffer;
  text: string;
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function showTab(page: Page, name: string): Promise<void> {
  const tab = page.getByRole("tab", { name });
  await page.getByRole("tablist").waitFor();
  await ((await tab.count()) > 0 ? tab.click() : pick(page, "More analyses", name));
}

export async function pick(page: Page, menu: string, item: string): Promise<void> {
  await page.locator(".dropdown").getByRole("button", { name: menu }).first().click();
  await page.locator(".dropdown li").getByRole("button", { name: item }).first().click();
}

/** Waits until the work of this name is open, read and kept. */
export async function settled(page: Page, name?: string): Promise<void> {
  const shown = (): Promise<string> => page.getByLabel("Name of this work").inputValue();
  if (name) await expect.poll(shown, PATIENCE).toBe(name);
  await page.locator('[aria-busy="false"]').waitFor();
  await page.getByText("Kept in this browser").waitFor();
}

export async function choose(page: Page, label: string, paths: string | string[]): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, label).click(),
  ]);
  await chooser.setFiles(paths);
}

/** Loads a file into the field with this label. */
export async function loadInto(page: Page, label: string, path: string): Promise<void> {
  const input = page.getByLabel(label, { exact: true });
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page.locator(".field", { has: input }), "Load a file…").click(),
  ]);
  await chooser.setFiles(path);
  await expect.poll(() => input.inputValue(), PATIENCE).not.toBe("");
}

export async function upload(
  page: Page,
  path: string,
  name = path.split(/[\\/]/).at(-1),
): Promise<void> {
  await choose(page, "Open…", path);
  await settled(page, name);
}

/** Runs the task of this name and waits for its result. */
export async function run(page: Page, task: string): Promise<void> {
  await showTab(page, task);
  await button(page, task).click();
  await page.getByText("Finished in").waitFor();
}

export async function downloaded(page: Page, action: () => Promise<unknown>): Promise<Download> {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  const bytes = readFileSync(await file.path());
  return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
}

/** A cell of the editor, by a spreadsheet's numbers. */
export function cell(page: Page, row: number, column: number): Locator {
  return page.locator(`.sheet [aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`);
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
  await page.keyboard.press("Control+v");
}

/** Waits until the open panel has each of these texts. */
export async function expectShown(page: Page, ...texts: string[]): Promise<void> {
  const shown = (): Promise<string> => page.locator("#task").innerText();
  for (const text of texts) await expect.poll(shown, PATIENCE).toContain(text);
}

/** Waits until all of it can be seen without scrolling sideways. */
export async function expectInSight(part: Locator): Promise<void> {
  const overhang = (): Promise<number> =>
    part.evaluate((inner) => {
      const frame = inner.parentElement?.closest('.scroll, [role="img"]');
      const edge = frame?.isConnected ? frame.getBoundingClientRect().right : Number.NaN;
      return inner.getBoundingClientRect().right - edge;
    });
  await expect.poll(overhang, PATIENCE).toBeLessThanOrEqual(1);
}

/** Types over cells from the active one. Tabs and line ends are those keys. */
export async function typeCells(page: Page, text: string): Promise<void> {
  for (const part of text.split(/([\t\n])/)) {
    if (part === "\t" || part === "\n") await page.keyboard.press(part === "\t" ? "Tab" : "Enter");
    else await page.keyboard.type(part);
  }
}
