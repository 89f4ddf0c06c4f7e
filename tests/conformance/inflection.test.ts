import { readFileSync } from "node:fs";
import { readGrid, readTable } from "@harmonia/corpus";
import {
  createPairs,
  inflect,
  learnInflection,
  readPairs,
  readWugs,
} from "@harmonia/learner-minimal-generalization";
import { readChart } from "@harmonia/phonology";
import { correlate } from "@harmonia/stats";
import { describe, expect, test } from "vitest";
import { confidenceOf } from "../../packages/learner-minimal-generalization/src/rules/impugn.js";
import { reference } from "./reference.js";

const bytes = (path) => readFileSync(reference(path));
const grid = async (name) => (await readGrid(bytes(`inflection/${name}`))).grid;
const chart = readChart(bytes("inflection/celex-verbs.fea").toString());
const { pairs, wugs, illicit } = readPairs(await grid("celex-verbs.in"));
const celex = createPairs(pairs, { chart, illicit });

test("the authors' files are read whole", async () => {
  expect([celex.entries.length, wugs.length, celex.illicit.length]).toEqual([4253, 4467, 18]);
  expect(
    createPairs(readPairs(await grid("celex-verbs-no-prefixes.in")).pairs, { chart }).leftOut,
  ).toEqual([]);
});

test("hits, scope and impugned confidence equal those of the authors' program", async () => {
  const { rules } = learnInflection(celex, { share: true, split: false });
  const { tails } = rules;
  const spelt = (word) => (word ? celex.alphabet.write(word, false) : "");
  const used = new Set(pairs.flatMap(({ input, output }) => [...input, ...output]));
  const listed = (symbols) =>
    symbols
      .filter((symbol) => used.has(symbol))
      .sort()
      .join();
  const side = (tail) => {
    const members = celex.alphabet.segments.filter((_, at) =>
      tails.covers(tail, tails.ofSegment(at + 1, true)),
    );
    // Their program writes no class where it would hold every segment but the stress mark.
    // Where we have the rule both with that class and without, the wider is theirs.
    const isVacuous = members.length >= celex.alphabet.segments.length - 1 && !tails.endsWord(tail);
    return [!tails.endsWord(tail), isVacuous ? "" : listed(members.map(({ symbol }) => symbol))];
  };
  const ours = new Map(
    rules.families.flatMap((family) =>
      family.rules.all
        .toSorted((a, b) => a.scope - b.scope)
        .map((rule) => {
          const { from, to, place } = family.changes[rule.change];
          const { left, leftTail, right, rightTail } = rule.context;
          const change = `${spelt(from)}/${spelt(to)}/${["end", "start", "inside"].indexOf(place)}`;
          const before = [...spelt(left)].reverse().join("");
          return [
            [change, ...side(leftTail), before, spelt(right), ...side(rightTail)].join("|"),
            rule,
          ];
        }),
    ),
  );
  const lines = bytes("outputs/celex-verbs.mgl.tsv").toString().trim().split("\n").slice(1);
  const theirs = new Map(
    lines.map((line) => {
      const [
        ,
        ,
        change,
        leftOpen,
        leftClass,
        left,
        right,
        rightClass,
        rightOpen,
        ,
        scope,
        hits,
        ,
        impugned,
      ] = line.split("\t");
      const key = [
        change,
        !!leftOpen,
        listed(leftClass.split(",")),
        left,
        right,
        !!rightOpen,
        listed(rightClass.split(",")),
      ];
      return [
        key.join("|"),
        { scope: Number(scope), hits: Number(hits), impugned: Number(impugned) },
      ];
    }),
  );
  const missing = [...theirs.keys()].filter((key) => !ours.has(key));
  // These three are not minimal: every source that fits them has a coronal after its vowel.
  const wider = [
    /^ɹˈY[CJbdfgkpstvzðʃʒθ]$/,
    /^[lɹ]ˈY[CJbdfgkpstvzðʃʒθ]$/,
    /^[jwɹ]ˈY[CJbdfgkmnpstvzðŋʃʒθ]/,
  ];
  expect([theirs.size, missing.length]).toEqual([179, wider.length]);
  missing.forEach((key, at) => {
    const fitting = pairs.filter(({ input }) => wider[at].test(input));
    const hits = fitting.filter(({ input, output }) => input.replace("Y", key[2]) === output);
    expect({ hits: hits.length, scope: fitting.length }).toEqual({
      hits: theirs.get(key).hits,
      scope: theirs.get(key).scope,
    });
  });
  for (const [key, { hits, scope, impugned }] of theirs) {
    if (missing.includes(key)) continue;
    const rule = ours.get(key);
    expect([key, rule.hits, rule.scope]).toEqual([key, hits, scope]);
    // Their t comes from a table, and their figures are cut to three places.
    expect(Math.abs(confidenceOf(rule) - impugned)).toBeLessThan(0.0021);
  }
});

describe("ratings", async () => {
  const table = await readTable(bytes("inflection/albright-hayes-wugs.tsv"));
  const [stems, forms, types, kinds] = ["lemma_ipa", "past_ipa", "lemma_type", "past_type2"].map(
    (name) => table.text(name),
  );
  const ratings = table.numbers("mean_rating_phonotactic_adjusted", { missing: Number.NaN });
  const LETTERS = { aɪ: "Y", aʊ: "W", ɔɪ: "O", eɪ: "e", oʊ: "o", tʃ: "C", dʒ: "J" };
  const respelt = (form) =>
    form
      .split(" ")
      .map((each) => LETTERS[each] ?? each)
      .join("")
      .replace(/[YWOeoiɪɛæaʌɔuʊɚ]/, "ˈ$&");
  const r = (grammar, items, measure) => {
    const { predictions } = inflect(grammar, items);
    expect(predictions).toHaveLength(items.length);
    return correlate(
      predictions.map((row) => row[measure]),
      predictions.map(({ rating }) => rating),
    ).pearson;
  };
  const core = (kind) =>
    stems.flatMap((stem, at) =>
      types[at].startsWith("IOR") && kinds[at] === kind
        ? [{ input: respelt(stem), output: respelt(forms[at]), rating: ratings[at] }]
        : [],
    );
  const [regulars, irregulars] = [core("Regulars"), core("Irregulars")];

  test("the default score is above the paper's rules, and its rules above the released program's", () => {
    const grammar = learnInflection(celex);
    expect([regulars.length, irregulars.length]).toEqual([41, 52]);
    expect(r(grammar, regulars, "score")).toBeGreaterThan(0.744);
    expect(r(grammar, irregulars, "score")).toBeGreaterThan(0.553);
    expect(r(grammar, regulars, "confidence")).toBeGreaterThan(0.6);
    expect(r(grammar, irregulars, "confidence")).toBeGreaterThan(0.555);
    const scored = (input, output) => inflect(grammar, [{ input, output }]).predictions[0];
    expect(scored("blˈef", "blˈeft")).toMatchObject({ hits: 351, scope: 352 });
    const { hits, scope, confidence } = scored("glˈid", "glˈɛd");
    expect([hits, scope, confidence.toFixed(3)]).toEqual([6, 7, "0.707"]);
  });

  test("without impugnment the rules reach 0.60 and 0.57", () => {
    const grammar = learnInflection(celex, { impugn: false });
    expect(r(grammar, regulars, "confidence")).toBeGreaterThan(0.6);
    expect(r(grammar, irregulars, "confidence")).toBeCloseTo(0.57, 2);
  });

  test("analogy is at least the paper's", () => {
    const grammar = learnInflection(celex, { score: "analogy" });
    expect(r(grammar, regulars, "score")).toBeGreaterThan(0.447);
    expect(r(grammar, irregulars, "score")).toBeGreaterThan(0.506);
  });

  test("on the SIGMORPHON wugs the default score is above Wilson and Li's", async () => {
    const grammar = learnInflection(
      createPairs(readPairs(await grid("sigmorphon-english-verbs.tsv")).pairs),
    );
    expect(
      r(grammar, readWugs(await grid("sigmorphon-english-wugs.tsv")).wugs, "score"),
    ).toBeGreaterThan(0.51);
  });
});
