import { readTable } from "@harmonia/corpus";
import { describe, expect, it } from "vitest";
import { countsFromTable, isCountsTable } from "./counts-table.js";
import { pronunciationsFromTable, wordsFromTable } from "./word-lists.js";

const table = (text: string, header = true) =>
  readTable(new TextEncoder().encode(text), { header });

describe("a table of counts", () => {
  it.each([
    "adjective,er,more\ntall,40,\nreal,1,20",
    "Adjective;More count;-er count\ntall;0;40\nreal;20;1",
    "id\tstem\tnEr\tnMore\n1\ttall\t40\t0\n2\treal\t1\t20",
    "item,er,more,masc_er,masc_more\ntall,40,0,1,0\nreal,1,20,0,1",
    "adjective,er,more\ntall,40,0\nreal,1,20\nTotal,41,20",
  ])("reads %j", async (text) => {
    const read = await table(text);
    expect(isCountsTable(read)).toBe(true);
    expect(countsFromTable(read)).toEqual([
      { adjective: "tall", er: 40, more: 0 },
      { adjective: "real", er: 1, more: 20 },
    ]);
  });

  it("keeps plain counts, pronunciations and the adjective total", async () => {
    const read = await table("adjective,er,more,plain,IPA\nzib,1,2,30,zɪb\ntotal,0,2,9,");
    expect(countsFromTable(read)).toEqual([
      { adjective: "zib", er: 1, more: 2, plain: 30, pronunciation: "zɪb" },
      { adjective: "total", er: 0, more: 2, plain: 9 },
    ]);
  });

  it("is not any table", async () => {
    expect(isCountsTable(await table("word,speaker,moreover\na,b,c"))).toBe(false);
  });

  it.each([
    ["tall,40,0\nreal,1,20", /Head the columns/],
    ["adjective,a_er,b_er,more\ntall,1,2,3", /Several columns/],
    ["adjective,er,more\ntall,-1,0", /row 2.*below 0/is],
    ["adjective,er,more\ntall,1,0\n,2,3", /row 3.*adjective is missing/is],
    ["adjective,er,more,arpabet\ntall,1,0,T AX L", /row 2.*"AX"/is],
  ])("refuses %j", async (text, message) => {
    const read = await table(text);
    expect(() => countsFromTable(read)).toThrow(message);
  });
});

it.each([
  "zib,Z IH1 B\nwug,wʌɡ",
  "Word\tPronunciation\nzib\tZ IH1 B\nwug\twʌɡ",
  ";;; Invented words\nzib  Z IH1 B\nwug  wʌɡ",
  "zib Z IH1 B\nwug wʌɡ",
  "IPA,word\nZ IH1 B,zib\nwʌɡ,wug",
  "Word,ARPAbet,IPA\nzib,Z IH1 B,zɪb\nblick,,\nwug,,wʌɡ",
])("reads the pronunciations %j", async (text) => {
  expect(pronunciationsFromTable(await table(text, false))).toEqual([
    ["zib", "Z IH1 B"],
    ["wug", "wʌɡ"],
  ]);
});

it.each(["word\ntall\n", "word tall", "adjective,er,more\nword,1,2\ntall,3,4"])(
  "reads the words %j",
  async (text) => {
    expect(wordsFromTable(await table(text, false))).toEqual(["word", "tall"]);
  },
);
