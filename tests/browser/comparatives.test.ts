import { comparativeConstraints } from "@harmonia/comparatives";
import { expect, test } from "vitest";
import { button, expectInSight, useSite } from "./visit.js";
import { grammarOf, repeat } from "./workbench.js";

const visit = useSite();

test("the comparatives page sets a word's habits against the grammar, and relearns", async () => {
  const page = await visit("comparatives/");
  const ask = async (word) => {
    await page.getByLabel("Adjective").fill(word);
    await page.getByRole("region", { name: word, exact: true }).waitFor();
    return page.locator(".word").innerText();
  };
  const shares = () => page.locator(".share span:nth-child(2)").allInnerTexts();
  expect(await ask("happy")).toContain("[ˈhæ.pi]");
  expect(await shares()).toHaveLength(4);
  expect(await ask("purple")).toContain("“purpler” violates\nl → more");
  expect(await ask("table")).toContain("wug word");
  expect(await shares()).toHaveLength(2);
  expect(await ask("good")).toContain("no regular comparative");

  await page.getByLabel("Adjective").fill("blorpy");
  await page.getByText("The dictionary has no “blorpy”").waitFor();
  await page.getByLabel("Pronunciation").fill("B L AO1 R P IY0");
  await page.getByText("[ˈblɔɹ.pi]").waitFor();
  expect(await ask("blorpie")).toContain("[ˈblɔɹ.pi]");

  const kept = async () => (await grammarOf(page)).lexical.length;
  const before = await kept();
  await page.getByLabel("Decay rule").selectOption("steady");
  await page.getByLabel("Decay rate").fill("0.01");
  await button(page, "Learn again").click();
  await page.getByText("--decay-rate 0.01").waitFor();
  expect(await kept()).toBeLessThan(before);
  const expected = await repeat(page);
  expect((await grammarOf(page)).weights).toEqual(expected.weights);

  await page.getByLabel("Decay rule").selectOption("idle");
  await page.getByLabel("Decay rate").fill("");
  await page.getByLabel("Seed").fill("7");
  await page.getByText("More options").click();
  await page.getByLabel("Steps", { exact: true }).fill("100000");
  await button(page, "Replicate").click();
  await page.getByText("harmonia replicate").waitFor();
  expect((await repeat(page, ".")).claims.length).toBeGreaterThan(0);

  const expectAllKept = async () => {
    await page.getByText("[ˈblɔɹ.pi]").waitFor();
    await page.getByText("harmonia replicate").waitFor();
    expect(await page.getByLabel("Seed").inputValue()).toBe("7");
  };
  await page.getByRole("link", { name: "the study" }).click();
  await page.getByRole("heading", { name: "The comparatives study" }).waitFor();
  await page.goBack();
  await expectAllKept();
  await page.reload();
  await expectAllKept();

  await page.setViewportSize({ width: 390, height: 800 });
  const verdict = page.locator("td", { hasText: /^(?:unclear|holds|fails)/ }).first();
  await expectInSight(verdict);
});

test("the comparatives page is found by search, has a key, and gives each constraint one name", async () => {
  const page = await visit("");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("#localsearch-input").fill("happier");
  await page.locator('.VPLocalSearchBox a[href*="comparatives/#"]').first().click();
  await page.getByText("Finished in").waitFor();
  await page.getByText("underlying representation").waitFor();
  const results = await page.locator(".comparatives").innerText();
  const key = await page.locator(".vp-doc table").innerText();
  for (const { name, label } of comparativeConstraints) {
    expect(key.split("\n").find((row) => row.startsWith(label))).toContain(name);
    expect([results.includes(label), results.includes(name)], name).toEqual([true, false]);
  }
});
