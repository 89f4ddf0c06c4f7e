import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  button,
  cell,
  downloaded,
  expectShown,
  PATIENCE,
  pick,
  run,
  settled,
  showTab,
  typeCells,
} from "./visit.js";
import { SAVED, useWorkbench } from "./workbench.js";

const { visit, workbench } = useWorkbench();

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);
  return other;
}

async function type(page, row, text) {
  // A table that is shown afresh has its cursor at the top.
  await showTab(page, "Weights");
  await showTab(page, "Data");
  await cell(page, row, 3).click();
  await typeCells(page, `${text}\n`);
  await settled(page);
}

async function expectCount(page, row, text) {
  await showTab(page, "Data");
  await expect.poll(() => cell(page, row, 3).innerText(), PATIENCE).toBe(text);
}

test("what was typed in a tab that has closed outlasts a fit and a reload in another", async () => {
  const page = await workbench();
  const other = await secondTab(page);
  await type(other, 2, "777");
  await other.close();
  await run(page, "Fit");
  await settled(page);
  await page.reload();
  await expectCount(page, 2, "777");
});

test("two tabs that change the cells at once are told so, and both versions are kept", async () => {
  const page = await workbench();
  // This tab hears nothing from the other, as one that the browser has frozen does not.
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
    addEventListener(
      "focus",
      (event) => event.target === window && event.stopImmediatePropagation(),
      true,
    );
  });
  await page.reload();
  await settled(page);
  const other = await secondTab(page);
  await type(other, 2, "111");
  await cell(page, 2, 3).click();
  await typeCells(page, "222\n");
  await page.getByText("Another tab changed").waitFor();
  await settled(page, "loanwords.csv (copy)");
  await Promise.all([page.reload(), other.reload()]);
  await expectCount(other, 2, "111");
  await expectCount(page, 2, "222");
});

test("work deleted in another tab is not called kept, until it is changed", async () => {
  const page = await workbench();
  await type(page, 2, "5");
  const other = await secondTab(page);
  other.on("dialog", (dialog) => dialog.accept());
  await pick(other, "Recent", "Delete the present work…");
  await page.getByText("deleted in another tab").waitFor();
  expect(await page.getByText("Kept in this browser").count()).toBe(0);
  await type(page, 3, "6");
  await page.reload();
  await expectCount(page, 2, "5");
});

test("a cell that is being typed in is not called kept, and outlasts Back", async () => {
  const page = await visit("");
  await page.getByRole("link", { name: "Open the workbench" }).first().click();
  await settled(page, "loanwords.csv");
  await cell(page, 2, 3).click();
  await typeCells(page, "42");
  await page.getByText("Typing…").waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Open the workbench" }).first().click();
  await expectCount(page, 2, "42");
});

test("a fit's weights, and reports of them, are marked once the data or options change", async () => {
  const page = await workbench("substitution.csv");
  await run(page, "Fit");
  await page.getByLabel("Sigma", { exact: true }).fill("2,5");
  await page.getByText("The options have changed").waitFor();
  await page.getByLabel("Sigma", { exact: true }).fill("");
  await page.getByText("Finished in").waitFor();
  await type(page, 2, "900");
  for (const tab of ["Fit", "Weights", "Wug words"]) {
    await showTab(page, tab);
    await page.getByText("The data have changed since").waitFor();
    const report = await downloaded(page, () => pick(page, "Download", "Web page"));
    expect(report.text).toContain("The data have changed since");
  }
  await button(page, "Undo").click();
  await showTab(page, "Weights");
  await page.getByText("The weights came from Fit.", { exact: true }).waitFor();
});

test("a double click runs once, and an export just after an edit has it", async () => {
  const page = await workbench();
  await run(page, "Fit");
  await page.getByLabel("Sigma", { exact: true }).fill("1");
  await button(page, "Fit").dblclick();
  await page.getByText("Finished in").waitFor();
  expect(await page.locator(".about").innerText()).toContain("sigma 1");
  await showTab(page, "Weights");
  await expectShown(page, "The weights came from Fit (sigma 1).");
  await showTab(page, "Data");
  await cell(page, 2, 3).click();
  await typeCells(page, "31415");
  expect((await downloaded(page, () => pick(page, "Export", "maxent.ot"))).text).toContain("31415");
});

test("what the first release kept in the browser opens whole", async () => {
  const page = await visit("404.html");
  const { name, separator, forms, grammar, wugs, grid } = JSON.parse(readFileSync(SAVED, "utf8"));
  const blocks = [{ kind: "paragraph", text: "An earlier fit." }];
  const parts = {
    ...{ name, separator, grammar, wugs, edition: "e", touched: true, tab: "fit" },
    forms: { ...forms, ratings: { ratings: "output,rating\npat,2\npa,6\nbla.ti,5" } },
    grid: grid.map((row) => JSON.stringify(row)),
    results: {
      fit: { blocks, grammar, name, command: ["fit", "codas.json"], seconds: 1, edition: "e" },
    },
  };
  await page.evaluate(async (parts) => {
    const opening = indexedDB.open("harmonia-workbench-1");
    opening.onupgradeneeded = () => opening.result.createObjectStore("parts");
    await new Promise((done) => opening.addEventListener("success", done));
    const store = opening.result.transaction("parts", "readwrite").objectStore("parts");
    for (const [part, value] of Object.entries(parts)) store.put(value, `old ${part}`);
    store.put({ id: "old", name: parts.name, saved: 1, revision: "r" }, "label old");
    await new Promise((done) => store.transaction.addEventListener("complete", done));
  }, parts);
  await page.goto(new URL("workbench.html", page.url()).href);
  await settled(page, "codas");
  await expectShown(page, "An earlier fit.", "from an earlier Harmonia");
  await showTab(page, "Ratings");
  await expectShown(page, "Pearson");
  await type(page, 2, "9");
  await page.reload();
  await settled(page, "codas");
  const saved = JSON.parse((await downloaded(page, () => button(page, "Save").click())).text);
  grid[1][2] = "9";
  expect(saved).toMatchObject({ name, separator, grammar, wugs, grid, forms: parts.forms });
});

/** What a tab shows under Data and under Fit. It is one call, since it is made many times. */
function lookAt(page) {
  return page.evaluate(async () => {
    const text = (selector) => document.querySelector(selector)?.textContent;
    const show = async (tab, selector) => {
      document.getElementById(`tab-${tab}`).click();
      do await new Promise((resume) => setTimeout(resume, 5));
      while (!text(selector));
    };
    const count = (row) => `.sheet [aria-rowindex="${row + 1}"] [aria-colindex="4"]`;
    await show("data", count(3));
    const counts = [2, 3].map((row) => Number(text(count(row))));
    await show("fit", ".result [role=status]");
    return {
      counts,
      isCurrent: text(".result [role=status]").startsWith("Finished"),
      predicted: text('[aria-label="Predictions"] tbody td:last-child'),
    };
  });
}

const tab = fc.integer({ min: 0, max: 1 });
const action = fc.oneof(
  // Few values, so that some edits bring back the data that were fitted.
  fc.record({ tab, row: fc.integer({ min: 0, max: 1 }), count: fc.integer({ min: 1, max: 4 }) }),
  fc.record({ tab, does: fc.constantFrom("fit", "reload") }),
);

test("random edits, runs and reloads over two tabs lose no edit and show no stale fit as current", async () => {
  const first = await workbench();
  await button(first, "New").click();
  await settled(first, "tableaux");
  const pages = [first, await secondTab(first)];
  const counts = [1, 3];
  let fitted = [];
  for (const { tab, row, count, does } of [{ tab: 0, does: "fit" }, ...fc.sample(action, 24)]) {
    const page = pages[tab];
    if (does === "reload") await page.reload();
    else if (does === "fit") {
      await run(page, "Fit");
      fitted = [...counts];
    } else {
      await page.locator("#tab-data").click();
      await cell(page, row + 2, 3).click();
      await typeCells(page, `${count}\n`);
      counts[row] = count;
    }
    await settled(page);
    // With two candidates and two constraints, a fit gives the observed share.
    const predicted = (fitted[0] / (fitted[0] + fitted[1])).toFixed(3);
    const expected = { counts, isCurrent: `${fitted}` === `${counts}`, predicted };
    for (const each of pages) await expect.poll(() => lookAt(each), PATIENCE).toEqual(expected);
  }
});
