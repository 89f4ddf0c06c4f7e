import fc from "fast-check";
import { expect, test } from "vitest";
import {
  button,
  cell,
  downloaded,
  PATIENCE,
  pick,
  run,
  settled,
  showTab,
  typeCells,
} from "./visit.js";
import { grammarOf, useWorkbench } from "./workbench.js";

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
  await page.getByText("The weights came from Fit.", { exact: true }).waitFor();
});

test("a double click runs once, and an export just after an edit has it", async () => {
  const page = await workbench();
  await run(page, "Fit");
  await page.getByLabel("Sigma", { exact: true }).fill("1");
  await button(page, "Fit").dblclick();
  await page.getByText("Finished in").waitFor();
  expect(await page.locator(".about").innerText()).toContain("sigma 1");
  await showTab(page, "Data");
  await cell(page, 2, 3).click();
  await typeCells(page, "31415");
  expect((await downloaded(page, () => pick(page, "Export", "maxent.ot"))).text).toContain("31415");
});

const tab = fc.integer({ min: 0, max: 1 });
const action = fc.oneof(
  fc.record({ tab, row: fc.integer({ min: 2, max: 3 }), count: fc.integer({ min: 1, max: 99 }) }),
  fc.record({ tab, does: fc.constantFrom("fit", "reload") }),
);

test("random edits, runs and reloads over two tabs lose no edit and show no stale fit as current", async () => {
  const property = fc.asyncProperty(
    fc.array(action, { minLength: 8, maxLength: 8 }),
    async (actions) => {
      const first = await workbench();
      await button(first, "New").click();
      await settled(first, "tableaux");
      const pages = [first, await secondTab(first)];
      const counts = { 2: 1, 3: 3 };
      let fitted = "";
      for (const { tab, row, count, does } of [{ tab: 0, does: "fit" }, ...actions]) {
        const page = pages[tab];
        if (does === "reload") await page.reload();
        else if (does === "fit") {
          await run(page, "Fit");
          fitted = JSON.stringify(counts);
        } else {
          await type(page, row, count);
          counts[row] = count;
        }
        await settled(page);
        for (const each of pages) {
          for (const at of [2, 3]) await expectCount(each, at, `${counts[at]}`);
          await showTab(each, "Fit");
          await each
            .getByText(fitted === JSON.stringify(counts) ? "Finished in" : "Out of date")
            .waitFor();
          await settled(each);
        }
        if (fitted !== JSON.stringify(counts)) continue;
        // In one tableau of two candidates, the weights differ by the log of the odds.
        const { NoCoda, Max } = (await grammarOf(pages[1 - tab])).weights;
        expect(NoCoda - Max).toBeCloseTo(Math.log(counts[3] / counts[2]), 4);
      }
    },
  );
  await fc.assert(property, { numRuns: 3, endOnFailure: true });
});
