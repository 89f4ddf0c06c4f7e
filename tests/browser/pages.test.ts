import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import { basePath, built, fileAt } from "./site.js";
import {
  button,
  cell,
  expectInSight,
  PATIENCE,
  run,
  settled,
  showTab,
  started,
  typeCells,
  useSite,
} from "./visit.js";

const visit = useSite();
const pages = readdirSync(built, { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".html"),
);

test("every link leads to a page, and to a heading that it has", () => {
  const base = basePath();
  const dead = pages.flatMap((name) => {
    const links = readFileSync(join(built, name), "utf8").matchAll(/<a [^>]*?href="([^"]+)"/g);
    return [...links].flatMap(([, address]) => {
      const { hostname, pathname, hash } = new URL(address, `http://site${base}${name}`);
      if (hostname !== "site") return [];
      const file = fileAt(pathname, base);
      const id = `id="${decodeURIComponent(hash.slice(1))}"`;
      return file && (!hash || readFileSync(file, "utf8").includes(id))
        ? []
        : `${name}: ${address}`;
    });
  });
  expect(pages).toContain("api/core.html");
  expect([...new Set(dead)]).toEqual([]);
});

test("the footer leads to the licences of the bundled code, fonts and data", async () => {
  const page = await visit("tutorial/loanwords.html");
  const link = page.getByRole("contentinfo").getByRole("link", { name: "Licences" });
  // Fetched, since on showing plain text Chromium asks the server's root for an icon.
  const text = await link.evaluate(async ({ href }) => (await fetch(href)).text());
  // Of the page, of its worker, of the fonts, and of the data.
  for (const name of ["@vue/runtime-core", "jschardet", "dejavu-fonts-ttf", "@resvg/resvg-wasm"]) {
    expect(text.split("\n")).toContain(name);
  }
  for (const words of ["Bitstream", "Carnegie Mellon", "Princeton", "CC BY 4.0"]) {
    expect(text.includes(words), words).toBe(true);
  }
});

test.each([
  ["", ".tableau"],
  ["workbench.html", '[aria-label="What was read"]'],
  ["tutorial/loanwords.html", ".live"],
])("the page /%s is at work on under 300 kB, compressed, of all kinds", async (path, ready) => {
  const page = await visit("404.html");
  const paths = new Set();
  page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
  await page.goto(new URL(`./${path}`, page.url()).href);
  await page.locator(ready).first().waitFor();
  await page.waitForLoadState("networkidle");
  const files = [...paths].map((each) => readFileSync(fileAt(each, basePath())));
  const size = files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  expect(size).toBeGreaterThan(50_000);
  expect(size).toBeLessThan(300_000);
  // A word of the dictionary, a namespace of the spreadsheet code, a status of the LP solver.
  for (const mark of ["aardvark", "spreadsheetml", '"infeasible"']) {
    expect(
      files.some((bytes) => bytes.includes(mark)),
      mark,
    ).toBe(false);
  }
});

test("the manual's tableaux come alive and open in the workbench, and the manual is searched", async () => {
  const page = await visit("tutorial/loanwords.html");
  const live = page.locator(".live").first();
  await live.locator("summary").first().click();
  const shown = () => live.locator(".tableau").first().innerText();
  const before = await shown();
  await live.getByRole("slider").first().press("End");
  await expect.poll(shown, PATIENCE).not.toBe(before);
  await live.getByLabel("Model").selectOption("hg");
  await live.getByRole("link", { name: "Open in the workbench" }).click();
  await page.getByRole("tab", { name: "Weights", selected: true }).waitFor();
  expect(await page.getByLabel("Model").inputValue()).toBe("hg");
  expect(await page.getByRole("slider").first().inputValue()).toBe("10");
  expect(page.url()).toMatch(/workbench\.html$/);

  await page.keyboard.press("Control+k");
  await page.locator("#localsearch-input").fill("wug words");
  await page.locator(".VPLocalSearchBox .result").first().waitFor();
});

test.each([
  ["the home page", `document.querySelector(".VPNavBarTitle a").click()`],
  ["the workbench", `document.querySelector('.VPNavBar a[href$="workbench.html"]').click()`],
  ["the comparatives", `document.querySelector('.VPNavBar a[href$="comparatives/"]').click()`],
  ["the page before", "history.back()"],
])("leaving the manual for %s in the middle of a scroll is no error", async (_, leave) => {
  const page = await visit("");
  await page.getByRole("link", { name: "Start the tutorial" }).click();
  await page.locator(".VPDocAsideOutline.has-outline").waitFor();
  await page.evaluate(`(async () => {
    ${leave};
    // The second of two scrolls is always put off, by 100 ms.
    while (document.querySelector(".outline-marker")) {
      for (const _ of [1, 2]) dispatchEvent(new Event("scroll"));
      await new Promise((resume) => setTimeout(resume));
    }
    // Timers fire in order, so that one has fired when this one does.
    await new Promise((resume) => setTimeout(resume, 100));
  })()`);
});

test("a tutorial's note opens its example in the workbench", async () => {
  const page = await visit("tutorial/loanwords.html");
  await page.locator("blockquote").getByRole("link", { name: "workbench" }).first().click();
  await settled(page, "loanword-outputs.csv");
  await page.goBack();
  await page.locator("blockquote").getByRole("link", { name: "loanword-counts.csv" }).click();
  await settled(page, "loanword-counts.csv");
});

test("the workbench works by keyboard alone", async () => {
  const page = await visit("workbench.html");
  await settled(page);
  const tabTo = async (target, key = "Tab") => {
    for (
      let presses = 0;
      !(await target.evaluate((each) => each === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(40);
      await page.keyboard.press(key);
    }
  };
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tabTo(button(page, "New"));
  await press("Enter");
  await settled(page, "tableaux");
  await tabTo(page.locator(".cursor input"));
  await press("ArrowDown", "ArrowRight", "ArrowRight", "F2", "2", "Enter");
  expect(await cell(page, 2, 3).innerText()).toBe("12");
  await press("Escape");
  await tabTo(page.getByRole("tab", { name: "Data" }), "Shift+Tab");
  await press("ArrowRight", "ArrowRight");
  await settled(page);
  await tabTo(button(page, "Fit"));
  await press("Enter");
  await page.getByText("Finished in").waitFor();
  await tabTo(page.getByRole("button", { name: "Download" }));
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press("Enter", "ArrowDown", "Enter"),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain("15 tokens");
});

test("on a phone, tableaux keep their probabilities in sight and figures their size of type", async () => {
  const page = await visit("", { viewport: { width: 390, height: 800 } });
  const lastColumn = page.locator(".tableau tbody td:last-child").first();
  await expectInSight(lastColumn);
  await page.goto(`${page.url()}tutorial/frequency-matching.html`);
  await started(page);
  await page.locator(".live > summary").first().click();
  await expectInSight(lastColumn);
  await page.getByRole("link", { name: "Open in the workbench" }).first().click();
  const figure = page.locator(".figure svg").first();
  const scale = () =>
    figure.evaluate((svg) => svg.getBoundingClientRect().width / svg.getAttribute("width"));
  for (const task of ["Fit", "Learn"]) {
    await run(page, task);
    await expectInSight(figure);
    await expect.poll(scale, PATIENCE).toBe(1);
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  const width = () => figure.evaluate((svg) => svg.getBoundingClientRect().width);
  await expect.poll(width, PATIENCE).toBeGreaterThan(400);
});

test("the site is served on another port when its own is busy", async () => {
  const holder = createServer().listen(0);
  await once(holder, "listening");
  const main = join(built, "../build/main.ts");
  const flags = ["--port", `${holder.address().port}`, "--base", basePath()];
  const server = spawn(process.execPath, ["--import", "tsx", main, "serve", ...flags]);
  onTestFinished(() => void [server.kill(), holder.close()]);
  let said = "";
  server.stdout.on("data", (text) => {
    said += text;
  });
  await expect.poll(() => said, PATIENCE).toMatch(/is in use.*http:\S+/s);
  expect(await (await fetch(/http:\S+/.exec(said)[0])).text()).toContain("Harmonia");
});

const LOOKS = [
  ["light", 1280],
  ["dark", 375],
];

/** What axe finds serious, and whether the page is wider than the screen. */
async function faultsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
  if (await page.evaluate("document.documentElement.scrollWidth > innerWidth"))
    faults.push("too wide");
  return faults;
}

test.each(LOOKS)(
  "axe finds nothing serious in the workbench (%s, %i px)",
  async (colorScheme, width) => {
    const page = await visit("workbench.html", { colorScheme, viewport: { width, height: 800 } });
    const check = async () => {
      expect(await faultsOf(page)).toEqual([]);
      expect(await page.locator("main").innerText()).not.toMatch(/^(?:false|undefined|null)$|NaN/m);
    };
    await settled(page);
    await check();
    for (const task of ["Fit", "Learn", "Rank", "Typology"]) {
      await run(page, task);
      await page.getByText("More options").click();
      await check();
    }
    await showTab(page, "Weights");
    await page.locator(".tableau").first().waitFor();
    await page.getByRole("button", { name: "Download" }).click();
    await check();
    await showTab(page, "Wug words");
    await cell(page, 2, 1).click();
    await typeCells(page, "wug\twug\t\t1\n\twuk\t\tx\n");
    await page.getByRole("button", { name: "row 3" }).click();
    await check();
    await button(page, "Undo").click();
    await showTab(page, "Ratings");
    await page
      .getByRole("textbox", { name: "Ratings" })
      .fill("output,rating\nbobu,7\nbopu,2\npopu,1");
    await page.getByText("To repeat this run").waitFor();
    await check();
  },
);

test.each(LOOKS)(
  "axe finds nothing serious on any page (%s, %i px)",
  async (colorScheme, width) => {
    const page = await visit("", { colorScheme, viewport: { width, height: 800 } });
    const home = page.url();
    // The generated pages are all alike, so one of each kind stands for the rest.
    const samples = [
      "api/index.html",
      "api/cmudict.html",
      pages.find((name) => name.startsWith("source/")),
    ];
    const faults = [];
    for (const name of pages.filter(
      (name) => !/^(?:api|source)\//.test(name) || samples.includes(name),
    )) {
      await page.goto(home + name);
      await started(page);
      if (name === "index.html") await page.locator(".tableau").first().waitFor();
      if (name === "comparatives/index.html") await page.locator(".word").waitFor();
      faults.push(...(await faultsOf(page)).map((fault) => `${name}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
  900_000,
);
