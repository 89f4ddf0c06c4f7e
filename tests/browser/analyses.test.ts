import { analyses } from "@harmonia/analyses";
import { expect, test } from "vitest";
import { scratch } from "../cli/harmonia.js";
import {
  button,
  cell,
  choose,
  downloaded,
  expectShown,
  PATIENCE,
  pick,
  run,
  settled,
  showTab,
  typeCells,
} from "./visit.js";
import { repeat, useWorkbench } from "./workbench.js";

const { visit, workbench, withFile } = useWorkbench();

/** The analyses that no other test runs: where each starts from, and what is typed into its form. */
const RUNS = {
  regress: ["Trials"],
  compare: ["Tableaux"],
  simulate: ["Tableaux", { Steps: "1,000", Runs: "3" }],
  count: ["English text"],
  transcribe: ["Words"],
  phonotactics: ["Words", { Form: "repe\nrepo" }],
  scan: ["A poem"],
  poets: ["A poem"],
  inflect: ["Pairs of forms"],
};
const ELSEWHERE = ["check", "predict", "fit", "learn", "rank", "typology", "replicate"];

test.each(analyses.filter(({ id }) => !ELSEWHERE.includes(id)))(
  "$label runs on the example of its material, and its command runs too",
  async ({ id, label }) => {
    const [start, fields = {}] = RUNS[id];
    const page = await workbench();
    await button(page, start).click();
    await page.locator(`.start-bar [aria-current="true"]`, { hasText: start }).waitFor();
    await page.getByText("Opening…").waitFor({ state: "hidden" });
    if (id === "transcribe")
      await page.getByRole("textbox", { name: "Words" }).fill("happy purple");
    await showTab(page, label);
    for (const [name, text] of Object.entries(fields)) {
      await page.getByLabel(name, { exact: true }).fill(text);
    }
    await run(page, label);
    expect(await page.locator(".result table").count()).toBeGreaterThan(0);
    expect(await page.locator(".blocks").innerText()).not.toMatch(/ --[a-z]|‹|NaN|undefined/);
    expect(await page.locator(".command code").innerText()).toMatch(`harmonia ${id} `);
    expect(Object.keys(await repeat(page))).not.toEqual([]);
  },
);

test("constraints are typed with IPA keys, a mistake is marked in place, and tableaux follow", async () => {
  const { page, path } = await withFile("outputs.csv", "Input,Output\nbaʒ,baʃ\n");
  const field = page.getByRole("textbox", { name: "Constraints", exact: true });
  await field.fill("Ident: ident voice\ngen: change voice\nFinal: *[+vioce]#");
  await expect
    .poll(() => page.locator(".marked-text mark").innerText(), PATIENCE)
    .toContain("vioce");
  await field.fill("Ident: ident voice\ngen: change voice\nFinal: *");
  await button(page, "IPA keys").click();
  await button(page, "ʒ").click();
  expect(await field.inputValue()).toMatch(/\*ʒ$/);
  await page.locator(".constraints .tableau").getByText("paʃ").waitFor();
  await run(page, "Rank");
  expect((await repeat(page, path("."))).strata).toEqual([["Final"], ["Ident"]]);
});

test("a serial grammar is found, and then derives the data and the wug words", async () => {
  const { page } = await withFile("codas.csv", "Input,Output\npant,pa\npat,pa\n");
  await page
    .getByRole("textbox", { name: "Constraints", exact: true })
    .fill("NoCoda: *coda\nMax: max\nDep: dep\ngen: delete C / _ #, insert i");
  await showTab(page, "Rank");
  await page.getByText("More options").click();
  await page.getByLabel("Serial").check();
  await run(page, "Rank");
  await showTab(page, "Weights");
  await expectShown(page, "pant → pan → pa");
  await page.getByLabel("value of Max, as a number").fill("9");
  await page.getByText("pant → pan → pa").waitFor({ state: "hidden" });
  await button(page, "Undo").click();
  await showTab(page, "Wug words");
  await cell(page, 2, 1).click();
  await typeCells(page, "tasp\n");
  await expectShown(page, "tasp → tas → ta");
  expect((await repeat(page)).derivations[0].output).toBe("ta");
});

test("a poem's tableaux are made when they are asked for", async () => {
  const page = await workbench("ferry.txt");
  await run(page, "Scan");
  const { name, text } = await downloaded(page, () => pick(page, "Download", "Tableaux"));
  expect([name, text]).toEqual(["ferry-scan.csv", expect.stringMatching(/^\ufeff?input,/i)]);
  await page.getByText("Making the file").waitFor({ state: "hidden" });
});

test("a long text is shown in part, and analysed whole", async () => {
  const page = await workbench("reviews.txt");
  const text = "It was a far happier day.\n".repeat(20_000);
  await choose(page, "Open…", scratch({ "long.txt": text })("long.txt"));
  await expectShown(page, "too long to edit here");
  await run(page, "Count comparatives");
  await expectShown(page, "20,000 with -er");
});

test("an analysis file that is opened goes with the open forms", async () => {
  const { page } = await withFile("outputs.csv", "Input,Output\nbad,bat\n");
  await choose(
    page,
    "Open…",
    scratch({ "a.txt": "// Mine\nIdent: ident voice\ngen: change voice" })("a.txt"),
  );
  await page.getByText("1 tableau, 4 candidates, 1 constraint").waitFor();
  await settled(page, "outputs.csv");
});

test("a typology shows and downloads every input", async () => {
  const rows = Array.from({ length: 15 }, (_, at) => `in${at},a${at},1,1,0\nin${at},b${at},0,0,1`);
  const { page } = await withFile("many.csv", ["Input,Output,Frequency,A,B", ...rows].join("\n"));
  await run(page, "Typology");
  const winners = page.getByRole("region", { name: "Winners" });
  expect(await winners.locator("th").count()).toBe(16);
  expect((await downloaded(page, () => button(winners, "CSV").click())).text).toContain("b13,b14");
});

test("numbers are read as people type them, and Windows is given its own quoting", async () => {
  const page = await workbench("deletion-trials.csv", {
    userAgent: "Mozilla/5.0 (Windows NT 10.0)",
  });
  await showTab(page, "Learn");
  await page.getByLabel("Steps", { exact: true }).fill("1,000,000");
  await page.getByLabel("Rate", { exact: true }).fill("2,5");
  await run(page, "Learn");
  await expectShown(page, "--steps 1000000", "--rate 2.5", '--columns "suffix@deleted"');
  await showTab(page, "Regression");
  await page.getByLabel("Formula").fill(`said == "deleted" ~ suffix`);
  await run(page, "Regression");
  await expectShown(page, `--formula 'said == \\"deleted\\" ~ suffix'`);
});

test("the home page's answers are there before any script, and follow what is typed", async () => {
  const still = await visit("", { javaScriptEnabled: false });
  const built = await still.locator(".answers").allInnerTexts();
  const page = await visit("");
  const typed = [
    ["Could it be a word", "ŋlɪk", /ŋlɪk\s+harmony −\d/],
    ["past tense", "wʌɡ", /^wʌɡd\s+\d+%/],
    [
      "How does it scan",
      "The rain is falling softly on the hill",
      /the RAIN is FALL?·.*HILL\s+iambic pentameter/,
    ],
  ];
  expect(built).toEqual(
    [/^blɪk\s+harmony/, /splʌŋ\s+\d+%/, /^the FER·ry LEAVES/].map((each) =>
      expect.stringMatching(each),
    ),
  );
  for (const [at, [label, text, answer]] of typed.entries()) {
    await page.getByLabel(label).fill(text);
    await expect.poll(() => page.locator(".answers").nth(at).innerText(), PATIENCE).toMatch(answer);
  }
  await page.getByLabel("past tense").fill("wʌ");
  await button(page, "ʃ").click();
  await page.getByText("wʌʃt").waitFor();
});
