import { readFileSync } from "node:fs";
import { readApriori, readTableaux } from "@harmonia/corpus";
import { findRanking } from "@harmonia/learner-ranking";
import { factorialTypology, implications, type Language, tOrder } from "@harmonia/typology";
import { expect, test } from "vitest";
import { reference } from "./reference.js";

const load = async (name: string) =>
  (await readTableaux(readFileSync(reference(`tableaux/${name}`)))).data;
const output = (name: string) =>
  readFileSync(reference(`outputs/${name}`), "latin1").replaceAll("\r", "");
const between = (text: string, from: string, to: string) =>
  text
    .split(from)[1]
    .split(to)[0]
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
const outputsOf = ({ winners }: Language) => winners.map(({ output }) => output).join(" ");

test.each(["rcd", "bcd", "lfcd"] as const)(
  "%s gives OTSoft's strata for Ilokano",
  async (algorithm) => {
    const strata = between(output(`ilokano.otsoft-${algorithm}.txt`), "Stratum #1", "2. Tableaux")
      .map((line) => line.split(/ {2,}/)[0])
      .join("\n")
      .split(/\nStratum #\d+\n/)
      .map((stratum) => stratum.split("\n"));
    expect(findRanking(await load("ilokano.txt"), { algorithm }).grammar?.strata).toEqual(strata);
  },
);

test.each([
  ["Skeletal Basis", "rcd"],
  ["Most Informative Basis", "fred"],
])("the arguments for Ilokano are OTSoft's %s", async (_, file) => {
  const data = await load("ilokano.txt");
  const short = (names: string[]) =>
    data.shortNames.filter((_, at) => names.includes(data.constraints[at])).join(", ");
  const text = output(`ilokano.otsoft-${file}.txt`);
  const ranking = findRanking(data);
  const ours = ranking.arguments?.map(
    ({ higher, lower, implied }) =>
      `${short(higher)} >> ${short(file === "rcd" ? lower : [...lower, ...implied])}`,
  );
  const theirs = between(text, "are as follows:", "5. Mini").map((line) =>
    line.replace(/\{ | \}/g, ""),
  );
  expect(ours?.sort()).toEqual(theirs.sort());
  const spare = Array.from(text.matchAll(/(\S+) +Not necessary/g), ([, name]) => name);
  expect(short(ranking.unnecessary).split(", ").sort()).toEqual(spare.sort());
});

test.each([
  ["ilokano", 12],
  ["tiny", 4],
])("%s has OTSoft's %d languages, losers and t-order", async (name, size) => {
  const text = output(`${name}.otsoft-typology.txt`);
  const { languages, bounded } = factorialTypology(await load(`${name}.txt`));
  const theirs = between(text, "marked with >.", "3. List")
    .join("\n")
    .split(/^Output.*\n/m)
    .slice(1)
    .flatMap((block) => {
      const rows = block
        .trim()
        .split("\n")
        .map((line) => line.replaceAll(">", " ").split(/ +/).slice(1));
      return rows[0].map((_, at) => rows.map((row) => row[at]).join(" "));
    });
  expect(theirs).toHaveLength(size);
  expect(languages.map(outputsOf).sort()).toEqual(theirs.sort());
  expect(bounded.map(({ output }) => output).sort()).toEqual(
    Array.from(text.matchAll(/\[(.*)\]: +no/g), ([, form]) => form).sort(),
  );
  const ours = Array.from(
    implications(tOrder(languages)),
    ({ given, implied }) =>
      `/${given.input}/ [${given.output}] /${implied.input}/ [${implied.output}]`,
  );
  const lines = between(text, "then this input  has this output", "Nothing is");
  expect(ours.sort()).toEqual(lines.map((line) => line.replace(/ +/g, " ")).sort());
});

test.each(["ot", "hg"] as const)(
  "tone and stress has the published 32 languages in %s",
  async (model) => {
    const rows = output("tone-and-stress.typology.csv").trim().split("\n").slice(1);
    const { languages } = factorialTypology(await load("tone-and-stress.txt"), { model });
    expect(rows).toHaveLength(32);
    expect(languages.map(outputsOf).sort()).toEqual(
      rows.map((row) => row.split(",").slice(1, -1).join(" ")).sort(),
    );
  },
);

test("OTSoft's a-priori table holds in every grammar of a typology", async () => {
  const apriori = await readApriori(readFileSync(reference("tableaux/tiny.apriori.txt")));
  const { languages } = factorialTypology(await load("tiny.txt"), { apriori });
  // *No Onset above Max(t) takes no language away, since the two never meet; each grammar obeys it.
  expect(languages).toHaveLength(4);
  for (const { grammar } of languages) {
    const depth = (name: string) =>
      grammar.strata?.findIndex((stratum) => stratum.includes(name)) ?? -1;
    expect(depth("*No Onset")).toBeLessThan(depth("Max(t)"));
  }
});
