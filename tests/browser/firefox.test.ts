import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram, serveSite } from "./site.js";
import { PATIENCE } from "./visit.js";

// Playwright drives only its own patched Firefox, so this pass speaks WebDriver BiDi.
test("in Firefox, a table is typed, fitted, drawn and kept, and the home page is live", async () => {
  const site = await serveSite();
  const executablePath = findProgram("firefox-esr", "firefox");
  const browser = await launch({ browser: "firefox", executablePath, ...PATIENCE });
  onTestFinished(() => browser.close().finally(site.close));
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.setViewport({ width: 1280, height: 900 });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const click = (selector) => page.locator(selector).click();
  const shows = (text) =>
    expect.poll(() => page.evaluate("document.body.innerText"), PATIENCE).toContain(text);

  await page.goto(`${site.home}workbench.html`);
  await shows("What was read");
  await click("button::-p-text(New)");
  await shows("1 tableau, 2 candidates");
  await click('.sheet [aria-rowindex="3"] [aria-colindex="4"]');
  await click(".cursor input");
  await page.keyboard.type("7");
  await page.keyboard.press("Enter");
  await click("#tab-fit");
  await click("button[type=submit].primary");
  await shows("0.700");
  await page.waitForSelector(".figure svg");
  await shows("Kept in this browser");
  await page.reload();
  await shows("0.700");
  await click("#tab-weights");
  await shows("The weights came from Fit.");
  await page.waitForSelector(".tableau");

  await page.goto(site.home);
  await page.waitForSelector(".tableau");
  await page.locator(".try-it input").fill("ŋlɪk");
  await shows("ŋlɪk\nharmony");
  expect(faults).toEqual([]);
});
