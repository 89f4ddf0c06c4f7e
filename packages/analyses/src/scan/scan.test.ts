import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadAnalysis, memoryHost, runAnalysis } from "../index.js";

const ferry = readFileSync("examples/data/ferry.txt", "utf8");

async function run(id, files, options = {}, subjects = Object.keys(files)) {
  const encoded = Object.entries(files).map(([name, text]) => [
    name,
    new TextEncoder().encode(text),
  ]);
  return runAnalysis(await loadAnalysis(id), { subjects, options }, memoryHost(new Map(encoded)));
}

test("there is a row for each line of verse, and each file has its own metre", async () => {
  const table = "Text,Scansion\nBarges drifting down the river,\nUnder bridges,sw|sw\n";
  const { lines, poems } = (await run("scan", { ferry, "barges.csv": table })).json();
  expect(poems.map(({ metre }) => metre.split(" ")[0])).toEqual(["iambic", "trochaic"]);
  expect(lines.map(({ poem }) => poem).join("")).toBe("0000000011");
  expect(lines[1]).toMatchObject({ scansion: "swwswswsws", metre: "iambic pentameter" });
  expect(lines[9]).toMatchObject({ scansion: "swsw", fixed: true });
});

test("a learned grammar is saved, and scans as it did", async () => {
  const learned = await run("scan", { ferry }, { learn: true });
  const files = { ferry, saved: await learned.outputs.save() };
  const again = await run("scan", files, { grammar: "saved", alone: true }, ["ferry"]);
  again.json().lines.forEach(({ complexity }, at) => {
    expect(complexity).toBeCloseTo(learned.json().lines[at].complexity, 2);
  });
});

test("the tableaux of scansions can be read by other commands", async () => {
  const tableaux = await (await run("scan", { ferry })).outputs.tableaux();
  expect(tableaux).toContain("swwswswsws");
  const fit = (await run("fit", { "lines.csv": tableaux }, { sigma: 1 })).json();
  expect(fit.weights["Stress in W"]).toBeGreaterThan(0);
});

test.each([",", ";", "\t"])("coded verse may have %j between its cells", async (separator) => {
  const rows = [
    [1, "stress", "At six", 1, 4],
    [1, "juncture", "At six", 2, 5],
  ];
  const coded = rows.map((row) => row.join(separator)).join("\n");
  await expect(run("poets", { coded })).rejects.toThrow("has 1 of iambic monometer");
});

test("a poet's grammar needs enough lines, and can be fitted to plain text", async () => {
  await expect(run("poets", { ferry })).rejects.toThrow("at least 50 regular lines");
  const files = { verse: ferry.repeat(8), own: "Stress in W: W stressed" };
  const outcome = await run("poets", files, { constraints: "own", alone: true }, [
    "verse",
    "verse",
  ]);
  const { poets, differences } = outcome.json();
  expect(poets[0].metre).toBe("iambic pentameter");
  expect(poets[0].constraints[0].low).toBeGreaterThan(0);
  expect(differences[0].difference).toBe(0);
  expect(await outcome.outputs.tableaux()).toContain("Stress in W");
});
