import { expect, test } from "vitest";
import { outline, read, refusal, tabs } from "../../test/support.js";
import type { RawOptions } from "../index.js";

const TRIALS = tabs(
  "who|word|said|short|pace",
  "p1|big|er|1|fast",
  "p1|big|er|1|fast",
  "p1|exact|more|0|fast",
  "p2|big|more|1|slow",
  "p2|exact|NA|0|slow",
);
const base = { input: ["word"], outcome: "said", columns: ["short@more"] };
const tally = async (text: string, raw: RawOptions) => outline((await read(text, { raw })).data);

test("responses are counted, and every word gets the shared outcomes", async () => {
  const { data, warnings } = await read(TRIALS, { raw: base });
  expect(outline(data)).toEqual(["big: er=2 [0], more=1 [1]", "exact: er=0 [0], more=1 [0]"]);
  expect(warnings.map(({ kind }) => kind)).toContain("missing-outcomes");
});

test("a group gets its own tableau of the same word", async () => {
  const { data, groups } = await read(TRIALS, { raw: { ...base, group: ["who"] } });
  expect(outline(data)).toEqual([
    "big: er=2 [0], more=0 [1]",
    "exact: er=0 [0], more=1 [0]",
    "big: er=0 [0], more=1 [1]",
  ]);
  expect(groups).toEqual([{ column: "who", values: ["p1", "p1", "p2"] }]);
});

test("a predictor that varies by trial divides a word's tokens", async () => {
  expect(
    await tally(TRIALS, { ...base, columns: ["pace=slow@er"], where: ["word!=exact"] }),
  ).toEqual(["big: er=2 [0], more=0 [0]", "big: er=0 [1], more=1 [0]"]);
});

test("forms keep to their own input, with their own violations", async () => {
  const text = tabs(
    "in|out|n|*Coda|Max",
    "pat|pat|2|1|",
    "pat|pa|1||1",
    "pat|pat|4|1|",
    "ka|ka|1||",
  );
  expect(
    await tally(text, { input: ["in"], outcome: "out", count: ["n"], columns: ["*Coda..Max"] }),
  ).toEqual(["pat: pat=6 [1,0], pa=1 [0,1]", "ka: ka=1 [0,0]"]);
});

test("a row a word type, with a count for each candidate", async () => {
  const text = tabs("verb|regular|irregular|long", "dream|7|3|1", "Total|7|3");
  expect(
    await tally(text, {
      input: ["verb"],
      count: ["regular,irregular"],
      columns: ["long@irregular"],
    }),
  ).toEqual(["dream: regular=7 [0], irregular=3 [1]"]);
});

test("differences, a frequency and a proportion", async () => {
  const text = tabs("A|B|Len|Stress|n|share", "salt|pepper|1|-0.5|3|0.666666666666667");
  const raw = { input: ["A,B"], differences: ["Len..Stress"], count: ["n"], proportion: "share" };
  expect(await tally(text, { ...raw, candidates: ["{A} & {B},{B} & {A}"] })).toEqual([
    "salt pepper: salt & pepper=2 [0,0.5], pepper & salt=1 [1,0]",
  ]);
});

test.each<[Partial<RawOptions>, RegExp]>([
  [{ outcome: "answer" }, /no column "answer"/],
  [{ columns: ["short"] }, /never tells two outcomes.*short@CANDIDATE/],
  [{ columns: ["short@most"] }, /"most" is not among/],
  [{ columns: ["pace@er"] }, /row 2, column 5.*"fast" is not a number/],
  [{ candidates: ["er,most"], columns: [] }, /row 4, column 3.*"more" is not among/],
  [{ differences: ["short"] }, /in order with .*candidates/],
  [{ outcome: undefined }, /not clear what was observed/],
  [{ where: ["who=p9"] }, /No rows/],
])("%j is refused", async (change, message) => {
  expect((await refusal(read(TRIALS, { raw: { ...base, ...change } }))).message).toMatch(message);
});

test("values that differ only in capitals are refused, unless they are meant so", async () => {
  const text = TRIALS.replace("fast", "Fast");
  const raw = { ...base, columns: ["pace=fast@er"] };
  expect((await refusal(read(text, { raw }))).message).toMatch(/"fast" and "Fast" differ only/);
  expect((await read(text, { raw, asWritten: true })).data.tableauWord).toHaveLength(3);
});

test("na and nan are syllables", async () => {
  const text = tabs("word|said", "kana|na", "kana|nan", "kana|NA");
  expect(await tally(text, { input: ["word"], outcome: "said" })).toEqual([
    "kana: na=1 [], nan=1 []",
  ]);
});

test("a last row of totals is known by its sums", async () => {
  const raw = { input: ["verb"], count: ["a,b"] };
  const rows = ["verb|a|b", "x|7|3", "y|1|4"];
  expect(await tally(tabs(...rows, "Summe|8|7"), raw)).toEqual(await tally(tabs(...rows), raw));
});
