import { utf8fromString } from "@exodus/bytes/utf8.js";
import { denseRow } from "@harmonia/core";
import { describe, expect, test } from "vitest";
import { loadAnalysis, memoryHost, runAnalysis } from "../index.js";
import { loadTableaux } from "./tableaux.js";

const hostOf = (files) =>
  memoryHost(new Map(Object.entries(files).map(([name, text]) => [name, utf8fromString(text)])));

async function run(id, data, analysis, options = {}, files = {}) {
  const request = {
    subjects: ["data.csv"],
    options: { ...(analysis && { constraints: "a.txt" }), ...options },
  };
  return runAnalysis(
    await loadAnalysis(id),
    request,
    hostOf({ "data.csv": data, "a.txt": analysis ?? "", ...files }),
  );
}
const json = async (...args) => (await run(...args)).json();
const messages = ({ diagnostics }) => diagnostics.map(({ message }) => message).join("\n");

const FAITH = "*VoicedCoda: *[-sonorant, +voice]#\nMax: max\nDep: dep\nIdent: ident voice\n";
const DEVOICING = `${FAITH}gen: delete C, insert ə, change voice in [-sonorant]`;

describe("known results", () => {
  test("devoicing has three languages (Lombardi 1999)", async () => {
    const analysis =
      "*VoicedCoda: *[-son, +voice]#\n*VoicedObstruent: *[-son, +voice]\nIdent: ident voice\ngen: change voice";
    const { languages } = await json("typology", "input\nbad\npat\nbat\npad", analysis);
    expect(
      languages.map(({ winners }) => winners.map(({ output }) => output).join(" ")).sort(),
    ).toEqual(["bad pat bat pad", "bat pat bat pat", "pat pat pat pat"]);
  });

  const strings = (length) =>
    length === 0 ? [""] : strings(length - 1).flatMap((rest) => [`C${rest}`, `V${rest}`]);
  const inputs = [1, 2, 3, 4, 5].flatMap(strings).join("\n");
  test.each([
    ["Prince's elementary syllable theory", "Dep: dep", "ot", 8],
    ["Riggle 2004", "Dep-V: dep V\nDep-C: dep C", "ot", 12],
    ["Bane and Riggle 2012", "Dep-V: dep V\nDep-C: dep C", "hg", 23],
  ])("syllables, as in %s", async (_, dep, model, count) => {
    const analysis = `Onset: *.V\nNoCoda: *C.\nMax: max\n${dep}\ngen: delete, insert C, insert V, syllabify as (C)V(C)`;
    expect((await json("typology", inputs, analysis, { model })).languages).toHaveLength(count);
  });

  test("the loanwords of Hayes's handout, item 37", async () => {
    const analysis =
      "Faith: ident voice\nLyman: *[-son, +voice] ... [-son, +voice]\n*VoicedGem: *[-son, +long, +voice]\ngen: change voice";
    const host = hostOf({ data: "input\nbobu\neg:u\ndog:u", "a.txt": analysis });
    const { data } = await loadTableaux(host, "data", { constraints: "a.txt" });
    const rows = data.surfaces.map((surface, row) => [
      surface.replace("ː", ":"),
      denseRow(data, row).join(""),
    ]);
    // The handout gives [tog:u] no violation of *VoicedGem, though it has a voiced geminate.
    expect(Object.fromEntries(rows)).toEqual({
      bobu: "010",
      bopu: "100",
      pobu: "100",
      popu: "200",
      "eg:u": "001",
      "ek:u": "100",
      "dog:u": "011",
      "dok:u": "100",
      "tog:u": "101",
      "tok:u": "200",
    });
  });
});

describe("files of forms", () => {
  const observed = async (text, analysis = DEVOICING) => {
    const { data } = await loadTableaux(hostOf({ data: text, "a.txt": analysis }), "data", {
      constraints: "a.txt",
    });
    return [
      data.words.join(" "),
      data.surfaces
        .flatMap((form, at) => (data.counts[at] ? `${form} ${data.counts[at]}` : []))
        .join(", "),
    ];
  };
  test.each([
    ["bad\npat\n", "bad pat", ""],
    ["My wugs\n\nInput\nbad\npat\n", "bad pat", ""],
    ["gloss,input\nbath,bad\nhit,pat", "bad pat", ""],
    ["input,output\nbad,bat\nbad,bat\nbad,bad\npat,", "bad pat", "bat 2, bad 1"],
    ["input,candidate\nbad,☞ bat\n,bad", "bad", "bat 1"],
    [
      "input,output,count\nbad,bat,1\nbad,bad,1\npat,pat,2\nwug,,NA",
      "bad pat wug",
      "bat 1, bad 1, pat 2",
    ],
    ["input,output,count\n/baɡ/,[bag],1\n/baɡ/,baɡ,2", "/baɡ/", "[bag] 3"],
    ["input,output,count\nbad,bat,3\nTotal,,3", "bad", "bat 3"],
    ["input\toutput\nb a d\tb a t", "b a d", "b a t 1"],
  ])("%j", async (text, ...expected) => expect(await observed(text)).toEqual(expected));

  test.each([
    ["input,output\nbad,bid", DEVOICING, /"bid" is observed for "bad", but GEN cannot make it/],
    ["input,output\nbad,pat", `${DEVOICING}, at most 1`, /needs more than 1 change/],
    ["input,output\napa,ap.a", "*C.\ngen: delete", /other syllables/],
    ["input\nba$d", DEVOICING, /"\$" in "ba\$d" is not in the feature chart/],
    ["input,output,count\nbad,b@t,1\nbad,bad,1", FAITH, /"@" in "b@t"/],
    ["input\nbad", FAITH, /no candidates/],
    ["input\nbadabadabadabad", DEVOICING, /would make 429,981,696 candidates .* With "at most 3"/],
    ["input\nbad", "// nothing", /defines no constraints/],
  ])("%j is refused", async (text, analysis, message) => {
    await expect(observed(text, analysis)).rejects.toThrow(message);
  });
});

test("a saved grammar needs nothing but a list of wugs", async () => {
  const chart = ",syllabic,sonorant,voice\nB,-,-,+\nP,-,-,-\nD,-,-,+\nT,-,-,-\nA,+,+,+";
  const analysis = "*VoicedCoda: *[-son, +voice]#\ngen: change voice / _ #";
  const fit = await run(
    "fit",
    "input,output,count\nBAD,BAT,30\nBAD,BAD,10",
    analysis,
    { features: "chart.csv" },
    { "chart.csv": chart },
  );
  const { predictions } = await json(
    "predict",
    "TAB\nDAP",
    undefined,
    { grammar: "g.json" },
    { "g.json": await fit.outputs.save() },
  );
  expect(predictions.map(({ output, predicted }) => `${output} ${predicted.toFixed(2)}`)).toEqual([
    "TAB 0.25",
    "TAP 0.75",
    "DAP 0.75",
    "DAB 0.25",
  ]);
});

test("MaxEnt says how much probability lies at GEN's limit", async () => {
  const files = { "w.csv": `constraint,weight\nMax,${Math.log(2)}` };
  const result = await json(
    "predict",
    "pat",
    "Max: max\ngen: delete C, at most 1",
    { grammar: "w.csv" },
    files,
  );
  // pat, at and pa have the odds 1, 1/2 and 1/2.
  expect(result.diagnostics.find(({ kind }) => kind === "gen-limit").mean).toBeCloseTo(0.5, 12);
});

describe("forgotten candidates", () => {
  const listed = "input,output,winner\nbad,bat,1\nbad,bad,0\nbad,ba,0\n";
  test.each(["check", "rank"])("%s names one that no grammar keeps out", async (id) => {
    const result = await json(id, listed, `${DEVOICING.replace("Dep: dep\n", "")}, at most 1`);
    expect(result.unlisted).toEqual([
      { input: "bad", winner: "bat", candidate: "badə", kind: "bounds", preferredBy: ["Ident"] },
    ]);
    expect(messages(result)).toMatch(
      /unlisted candidate "badə" would beat "bat" under every grammar/,
    );
  });

  test("rank names one that the listed tableaux' ranking would let win, and ranks against it", async () => {
    const result = await json(
      "rank",
      listed,
      DEVOICING.replace("Dep: dep", "Dep: dep\n*Voiced: *[-son, +voice]"),
      { algorithm: "bcd" },
    );
    expect(result.unlisted.map(({ candidate, kind }) => `${candidate} ${kind}`)).toContain(
      "pat beats",
    );
    const depth = (name) => result.strata.findIndex((stratum) => stratum.includes(name));
    expect(depth("Ident")).toBeLessThan(depth("*Voiced"));
  });

  test("a file of attested outputs lists no losers, so it has forgotten none", async () => {
    const result = await json("check", "input,output,count\nbad,bat,5\nbad,bad,3\n", DEVOICING);
    expect(result.unlisted).toBeUndefined();
  });

  test("where nothing is forgotten, nothing is named", async () => {
    expect((await json("rank", `${listed}bad,badə,0`, DEVOICING)).unlisted).toEqual([]);
  });

  test("counts typed by hand are checked, and others' columns keep GEN out of the tableaux", async () => {
    const result = await json(
      "check",
      "input,output,winner,Max,Mine\nbad,bat,1,0,0\nbad,ba,0,0,1",
      DEVOICING,
    );
    expect(result.data.candidates).toBe(2);
    expect(messages(result)).toMatch(
      /bad → ba has 0 in the file and 1 by the analysis[\s\S]*Only the listed candidates/,
    );
  });
});

test("a serial grammar is found, saved and run again serially", async () => {
  const analysis = "NoCoda: *coda\nMax: max\nDep: dep\ngen: delete C / _ #, insert i";
  const rank = await run("rank", "input,output\npant,pa", analysis, { serial: true });
  expect(rank.json().derivations).toEqual([
    { input: "pant", output: "pa", steps: ["pant", "pan", "pa"] },
  ]);
  const { derivations } = await json(
    "predict",
    "kamps",
    undefined,
    { grammar: "g.json" },
    { "g.json": await rank.outputs.save() },
  );
  expect(derivations[0].steps).toEqual(["kamps", "kamp", "kam", "ka"]);
  expect((await json("typology", "pat", analysis, { serial: true })).languages).toHaveLength(3);
});

test("a pattern refuses a feature matrix, and takes g and ɡ for one letter", async () => {
  const table = "input,output,count\nbag,baɡ,1\nbag,bak,3";
  for (const matrix of ["[+back]", "[-son, +voice]$", "a[αback]", "[+syl][−cont]"]) {
    await expect(run("fit", table, undefined, { pattern: [`X=${matrix}`] })).rejects.toThrow(
      /feature matrix.*analysis file/,
    );
  }
  for (const regex of ["g$", "[-+bdɡ]$", "\\u0261"]) {
    expect(
      (await json("fit", table, undefined, { pattern: [`X=${regex}`] })).weights.X,
    ).toBeCloseTo(Math.log(3), 6);
  }
});
