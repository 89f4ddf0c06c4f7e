import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { startSite } from "../../tests/browser/site.js";
import { largeWorks } from "../browser-works.js";
import { cache, faster, generated, type Measure } from "../harness.js";

/** Notes the longest wait between two frames from now on. */
const WATCH_FRAMES = `{
  let last = performance.now();
  window.gaps = [];
  const tick = () => {
    const now = performance.now();
    gaps.push((now - last) / 1000);
    last = now;
    window.frame = requestAnimationFrame(tick);
  };
  cancelAnimationFrame(window.frame);
  tick();
}`;

/** Scrolls by a screenful each frame, so that every cell in view is new. */
const SCROLL = `(async () => {
  const sheet = document.querySelector(".sheet");
  for (let frame = 0; frame < 300; frame++) {
    sheet.scrollTop += sheet.clientHeight;
    await new Promise(requestAnimationFrame);
  }
})()`;

/** Ends the typing in a cell, and answers with the seconds until the tableaux have been read again. */
const COMMIT = `(async () => {
  const began = performance.now();
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  do await new Promise(requestAnimationFrame);
  while (document.querySelector('[aria-busy="true"]'));
  return (performance.now() - began) / 1000;
})()`;

const ALL_DRAWN = `document.querySelector(".result footer") && !document.querySelector(".figure > :empty")`;

/** Waits until the work of this name is open, read and kept. */
async function settled(page: Page, name: string): Promise<void> {
  await page.waitForFunction(
    `document.querySelector("input.name")?.value === ${JSON.stringify(name)}`,
  );
  await page.locator('[aria-busy="false"]').waitFor();
  await page.getByText("Kept in this browser").waitFor();
}

async function open(page: Page, file: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open…" }).click();
  await (await chooser).setFiles(file);
  await settled(page, basename(file));
}

/** Presses a tab's button, and answers with the seconds that the page reports. */
async function run(page: Page, task: string): Promise<number> {
  await page.getByRole("button", { name: task, exact: true }).click();
  await page.waitForFunction(ALL_DRAWN);
  return Number(/[\d.]+/.exec(await page.getByText("Finished in").innerText())?.[0]);
}

const rising = (values: number[]): number[] => values.toSorted((a, b) => a - b);

const longestWait = (page: Page): Promise<number> =>
  page.evaluate("gaps.reduce((a, b) => Math.max(a, b))");

async function* learning(page: Page): AsyncGenerator<Measure> {
  await open(page, generated("lexicon", 4600, 1));
  await page.getByRole("tab", { name: "Learn" }).click();
  await page.getByLabel("Learner").selectOption("ur-induction");
  const [times, waits]: number[][] = [[], []];
  for (let turn = 0; turn < 5; turn++) {
    await page.evaluate(WATCH_FRAMES);
    times.push(await run(page, "Learn"));
    waits.push(await longestWait(page));
  }
  const task = "Browser: 5M steps of UR induction, click to result, lexicon 4600";
  yield faster(task, rising(times)[2], "limit", 1, 1);
  yield faster(
    "Browser: longest wait for a frame during that run",
    rising(waits)[2],
    "limit",
    0.2,
    1,
  );
}

async function* editing(page: Page): AsyncGenerator<Measure> {
  await open(page, generated("lexicon", 20_000, 1));
  await page.evaluate(WATCH_FRAMES);
  await page.evaluate(SCROLL);
  const frames = rising(await page.evaluate<number[]>("gaps"));
  const task = "Browser: a frame while scrolling 40,000 candidates, 95th percentile";
  yield faster(task, frames[Math.floor(frames.length * 0.95)], "30 a second", 1 / 30, 1);

  await page.evaluate(`document.querySelector(".sheet").scrollTop = 0`);
  // A violation, since the file's frequencies are shares that must add up.
  await page.locator('.sheet [aria-rowindex="5"] [aria-colindex="6"]').click();
  const delays: number[] = [];
  for (let edit = 0; edit < 5; edit++) {
    await page.keyboard.type(`${2 + edit}`);
    delays.push(await page.evaluate<number>(COMMIT));
  }
  const delay = rising(delays)[2];
  yield faster("Browser: from an edit to its tableaux, 40,000 candidates", delay, "limit", 1, 1);
}

/** The longest that the page stands still, from opening large work to showing its result. */
async function* analysing(page: Page): AsyncGenerator<Measure> {
  mkdirSync(cache, { recursive: true });
  for (const { tab, size, unit, make } of largeWorks) {
    const name = `${tab}.workbench.json`;
    const saved = { format: "harmonia-workbench", version: 1, name, grid: [], ...make(size) };
    writeFileSync(join(cache, name), JSON.stringify(saved));
    await page.evaluate(WATCH_FRAMES);
    await open(page, join(cache, name));
    const own = page.getByRole("tab", { name: tab });
    if ((await own.count()) === 0) await page.getByLabel("More analyses").click();
    await own.or(page.locator(".dropdown li").getByRole("button", { name: tab })).click();
    const seconds = await run(page, tab);
    await settled(page, name);
    const task = `Browser: longest wait for a frame, ${tab}, ${size.toLocaleString("en")} ${unit}`;
    const measure = faster(task, await longestWait(page), "limit", 0.5, 1);
    yield { ...measure, ours: `${measure.ours}, in a run of ${seconds.toFixed(1)} s` };
  }
}

/** Needs the built site: `npm run docs:build`. */
export async function* measures(): AsyncGenerator<Measure> {
  const site = await startSite();
  try {
    for (const part of [learning, editing, analysing]) {
      const page = await site.browser.newPage();
      page.setDefaultTimeout(600_000);
      await page.goto(`${site.home}workbench.html`);
      await settled(page, "loanwords.csv");
      yield* part(page);
      await page.close();
    }
  } finally {
    await site.close();
  }
}
