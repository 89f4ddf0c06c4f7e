import { basename } from "node:path";
import type { Page } from "playwright-core";
import { startSite } from "../../tests/browser/site.js";
import { faster, generated, type Measure } from "../harness.js";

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

async function open(page: Page, file: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open…" }).click();
  await (await chooser).setFiles(file);
  const name = JSON.stringify(basename(file));
  await page.waitForFunction(`document.querySelector("input.name").value === ${name}`);
  await page.getByText("What was read").waitFor();
  await page.getByText("Kept in this browser").waitFor();
}

async function gaps(page: Page): Promise<number[]> {
  return (await page.evaluate<number[]>("gaps")).sort((a, b) => a - b);
}

/** Needs the built site: `npm run docs:build`. */
export async function* measures(): AsyncGenerator<Measure> {
  const site = await startSite();
  try {
    const page = await site.browser.newPage();
    await page.goto(`${site.home}workbench.html`);
    await page.getByText("What was read").waitFor();

    await open(page, generated("lexicon", 4600, 1));
    await page.getByRole("tab", { name: "Learn" }).click();
    await page.getByLabel("Learner").selectOption("ur-induction");
    const [times, waits]: number[][] = [[], []];
    for (let run = 0; run < 5; run++) {
      await page.evaluate(WATCH_FRAMES);
      await page.getByRole("button", { name: "Learn", exact: true }).click();
      await page.waitForFunction(ALL_DRAWN);
      const status = await page.getByText("Finished in").innerText();
      times.push(Number(/[\d.]+/.exec(status)?.[0]));
      waits.push((await gaps(page)).at(-1) ?? Number.NaN);
    }
    const [time, wait] = [times, waits].map((all) => all.sort((a, b) => a - b)[2]);
    yield faster(
      "Browser: 5M steps of UR induction, click to result, lexicon 4600",
      time,
      "limit",
      1,
      1,
    );
    yield faster("Browser: longest wait for a frame during that run", wait, "limit", 0.2, 1);

    await page.getByRole("tab", { name: "Data" }).click();
    await open(page, generated("lexicon", 20_000, 1));
    await page.evaluate(WATCH_FRAMES);
    await page.evaluate(SCROLL);
    const frames = await gaps(page);
    const slow = frames[Math.floor(frames.length * 0.95)];
    yield faster(
      "Browser: a frame while scrolling 40,000 candidates, 95th percentile",
      slow,
      "30 a second",
      1 / 30,
      1,
    );

    await page.evaluate(`document.querySelector(".sheet").scrollTop = 0`);
    await page.locator('.sheet [aria-rowindex="5"] [aria-colindex="4"]').click();
    const delays: number[] = [];
    for (let edit = 0; edit < 5; edit++) {
      await page.keyboard.type(`${1000 + edit}`);
      delays.push(await page.evaluate<number>(COMMIT));
    }
    const delay = delays.sort((a, b) => a - b)[2];
    yield faster("Browser: from an edit to its tableaux, 40,000 candidates", delay, "limit", 1, 1);
  } finally {
    await site.close();
  }
}
