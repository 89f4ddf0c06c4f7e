import { constraint, denseRow } from "@harmonia/core";
import { describe, expect, it } from "vitest";
import type { Adjective, Form } from "./adjective.js";
import { totalCounts } from "./counts.js";
import { comparativesDataset } from "./dataset.js";
import { loadShippedCounts } from "./shipped.js";

const row = (adjective: string, pronunciation?: string) => ({
  adjective,
  er: 3,
  more: 1,
  pronunciation,
});

async function violated(adjective: string, options = {}) {
  const { data } = await comparativesDataset([row(adjective)], options);
  const names = (at: number) => data.constraints.filter((_, column) => denseRow(data, at)[column]);
  return `${names(0).join(" ")} | ${names(1).join(" ")}`;
}

describe("the constraints, on -er | on more", () => {
  it.each([
    // The paper's (11).
    ["tall", "l-more finalStress-more | Mon-er"],
    ["lively", "li-more | i-er"],
    ["simple", "l-more | "],
    ["clever", "OCP-r | r-er"],
    ["vast", "cluster-more finalStress-more | Mon-er"],
    ["rich", "finalStress-more | Mon-er"],
    ["beautiful", "long-more l-more | "],
  ])("%s", async (adjective, expected) => {
    expect(await violated(adjective)).toBe(expected);
  });

  it("takes further constraints and pronunciations", async () => {
    const sibilant = constraint<Adjective, Form>(
      "*Sibilant",
      ({ input, output }) => output === "er" && input.endsIn("S", "SH"),
    );
    const options = { constraints: [sibilant], pronunciations: [["wuggish", "ˈwʌɡɪʃ"]] };
    expect(await violated("wuggish", options)).toBe("*Sibilant | ");
  });
});

it("reports the words that it cannot transcribe", async () => {
  const { data, notFound, notes } = await comparativesDataset([
    row("tall"),
    row("blorky"),
    row("zib", "Z IH B"),
  ]);
  expect(data.words).toEqual(["tall", "zib"]);
  expect([...data.counts]).toEqual([3, 1, 3, 1]);
  expect(notFound).toEqual(["blorky"]);
  expect(notes[0]).toMatch(/1 of 3 adjectives.*"blorky"/);
  await expect(comparativesDataset([row("blorky")])).rejects.toThrow(/none of "blorky"/);
});

it("derives a regular word's pronunciation, and says so", async () => {
  const { rows, notes } = await comparativesDataset([row("tall"), row("favourable")]);
  expect(rows[1].stem.syllables).toHaveLength(4);
  expect(notes).toEqual([expect.stringMatching(/American spellings.*"favourable"/)]);
});

describe("the shipped counts", async () => {
  const { rows, sources } = await loadShippedCounts();

  it("are large, and draw on every source", () => {
    const { adjectives, er, more } = totalCounts(rows);
    expect(adjectives).toBeGreaterThanOrEqual(4000);
    expect(er + more).toBeGreaterThanOrEqual(250_000);
    for (const { id } of sources) expect(rows[0].bySource[id].er).toBeGreaterThan(0);
  });

  it("give the same tableaux without the dictionary as with it", async () => {
    const stored = await comparativesDataset(rows, { lookUp: false });
    const lookedUp = await comparativesDataset(
      rows.map((each) => ({ ...each, pronunciation: undefined })),
    );
    expect(stored.data).toEqual(lookedUp.data);
  });
});
