import { expect, test } from "vitest";
import { outline, read, refusal, tabs } from "../../test/support.js";
import { readTableaux } from "../read.js";

const FRAME = "Input|Output|Frequency|NoCoda|Max";
const ROWS = ["pat|pat|3|1|0", "pat|pa|1|0|1", "tak|tak|2|1|0", "tak|ta|6|0|1"];
const COUNTED = ["pat: pat=3 [1,0], pa=1 [0,1]", "tak: tak=2 [1,0], ta=6 [0,1]"];
const continued = (mark: string) => ROWS.map((row, at) => (at % 2 ? mark + row.slice(3) : row));

test.each([
  ["R's NA for blank inputs", [FRAME, ...continued("NA")]],
  ["units under the header", [FRAME, "||-|-|-", ...ROWS]],
  ["ditto marks", [FRAME, ...continued('"')]],
  ["R's named rows", [FRAME, ...ROWS.map((row, at) => `row${at}|${row}`)]],
  ["a total under the candidates", [FRAME, ...ROWS, "|Total|12|2|2"]],
  ["a total under the inputs", [FRAME, ...ROWS, "Total||12|2|2"]],
  ["subtotals", [FRAME, ...ROWS.slice(0, 2), "|total|4", ...ROWS.slice(2), "|total|8"]],
  [
    "shares beside the counts",
    [`${FRAME}|Percent`, ...ROWS.map((row, at) => `${row}|${[75, 25, 25, 75][at]}%`)],
  ],
  ["harmonies and probabilities", [`${FRAME}|H|e^-H|p`, ...ROWS.map((row) => `${row}|1|.4|.5`)]],
  [
    "counts in a last column",
    ["word|form|NoCoda|Max|n", ...ROWS.map((row) => row.replace(/(\|\d)(.*)/, "$2$1"))],
  ],
])("%s change nothing", async (_, rows) => {
  expect(outline((await read(tabs(...rows))).data)).toEqual(COUNTED);
});

test.each([
  ["TRUE and FALSE", [FRAME, "pat|pat|TRUE|1", "pat|pa|FALSE||1"]],
  ["yes and no", ["Input|Candidate|Winner|NoCoda|Max", "pat|pat|yes|1", "pat|pa|no||1"]],
  ["a cross", ["Input|Candidate|Optimal|NoCoda|Max", "pat|pat|x|1", "pat|pa|||1"]],
  ["a hand after the form", ["pat|NoCoda|Max", "pat ☜|*", "pa||*!"]],
  ["a hand with a skin tone", ["pat|NoCoda|Max", "👉🏽 pat|*", "pa||*!"]],
  ["a combination tableau", ["pat|NoCoda|Max", "☞ pat|*", "pa|L|*! W"]],
])("the winner is shown by %s", async (_, rows) => {
  expect(outline((await read(tabs(...rows))).data)).toEqual(["pat: pat=1 [1,0], pa=0 [0,1]"]);
});

test.each([
  ["Markdown", "| /pat/ | NoCoda | Max |\n|---|:-:|:-:|\n| ☞ pat | \\* | |\n| pa | | \\*! |\n"],
  ["harmonies", tabs("/pat/|NoCoda|Max|H", "☞ pat|-1||-1", "pa||-1|-2")],
  ["weights below", tabs("/pat/|NoCoda|Max|H", "|1|2", "☞ pat|1||1", "pa||1|2")],
  ["weights above", tabs("|1|2", "/pat/|NoCoda|Max|H|p", "☞ pat|1||1|.7", "pa||1|2|.3")],
])("a paper's tableau with %s", async (_, text) => {
  expect(outline((await read(text)).data)).toEqual(["/pat/: pat=1 [1,0], pa=0 [0,1]"]);
});

test.each([
  ["NA", [FRAME, "a|a|1|1", "NA|na|1|1", "NA|n|1||1"], "NA: na=1 [1,0], n=1 [0,1]"],
  [
    "total",
    [FRAME, "total|tota|1|1", "|toal|1|1", "|total|2"],
    "total: tota=1 [1,0], toal=1 [1,0], total=2 [0,0]",
  ],
  ["sum", ["/sum/|NoCoda|Max", "☞ sum|*", "su||*!"], "/sum/: sum=1 [1,0], su=0 [0,1]"],
  ["H", ["/a/|Max|H", "☞ á||*", "a|*!"], "/a/: á=1 [0,1], a=0 [1,0]"],
  ["Share", ["Input|Output|Frequency|Share", "a|b|3|1", "a|c|1|1"], "a: b=3 [1], c=1 [1]"],
])("%s may still be a form or a constraint", async (_, rows, last) => {
  expect(outline((await read(tabs(...rows))).data).at(-1)).toBe(last);
});

test("a column of remarks changes nothing in an outline or under a repeated header", async () => {
  const prickett = ["UR|SR|p|HR|A|Notes", "x|||||new", "|a|1|||rare", "|||(a)|1|odd"];
  expect(outline((await read(tabs(...prickett))).data)).toEqual(["x: (a)=1 [1]"]);
  const typed = ["/a/|A|Notes", "☞ a|*|seen", "/b/|A|seen", "☞ b|**|seen"];
  expect(outline((await read(tabs(...typed))).data)).toEqual(["/a/: a=1 [1]", "/b/: b=1 [2]"]);
});

test("R's backslash before a quote is dropped", async () => {
  const { data } = await read(tabs(FRAME, '"pat"|"\\"pat"|1|1', '"pat"|"pa\\""|0||1'));
  expect(data.surfaces).toEqual(['"pat', 'pa"']);
});

test.each([
  ["/pat/    Max  NoCoda\n☞ pat         *\n  pa     *!\n", /spaces/],
  ["Input Output Frequency A B\npat pat 3 1 0\npat pa 1   1\n", /row 3: .*spaces/],
  ['"Input,Output,Frequency,A"\n"pat,pat,3,1"\n"pat,pa,1,0"\n', /all in one cell/],
  [tabs(FRAME, "pat|pat|1.200|1", "pat|pa|30||1"), /"1.200" is ambiguous/],
  [tabs("/pat/|NoCoda|Max", "☞ pat|*", "pa|L|*! W", "p|L|W"), /row 4.*own violations/],
])("what cannot be told is refused: %j", async (text, message) => {
  expect((await refusal(read(text))).message).toMatch(message);
});

test("a sheet sorted by candidate keeps each row's marks, in tableaux of any size", async () => {
  const forms = Array.from({ length: 40 }, (_, at) => at);
  const rows = forms.flatMap((at) => [`a|f${at}|1|${at}`, `b|f${at}|2||${at}`]);
  const { data } = await read(tabs(FRAME, ...rows, "a|f39|5|1"), { asWritten: true });
  expect(outline(data)).toEqual([
    `a: ${forms.map((at) => `f${at}=1 [${at},0]`).join(", ")}`,
    `b: ${forms.map((at) => `f${at}=2 [0,${at}]`).join(", ")}`,
    "a: f39=5 [1,0]",
  ]);
});

test("an accent far down is read in UTF-8, and in another encoding once that is named", async () => {
  const text = `${tabs(FRAME)}${"\n".repeat(2 ** 18)}${tabs("pât|pât|1|1")}`;
  const latin = Buffer.from(text, "latin1");
  expect((await read(text)).data.words).toEqual(["pât"]);
  expect((await refusal(readTableaux(latin))).message).toMatch(/not in utf-8/);
  expect((await readTableaux(latin, { encoding: "latin1" })).data.words).toEqual(["pât"]);
});

test.each([
  [["pat|pa||x|", "|pat|*!||"], "row 2, column 4"],
  [["pat|pa||*|", "|pat|x||"], "row 3, column 3"],
  [["pat|pa||*|", "|pat|*!||x"], "row 3, column 5"],
])("a slip among a few stars is named at its cell: %s", async (rows, place) => {
  const { message } = await refusal(read(tabs("Input|Output|NoCoda|Max|Dep", ...rows)));
  expect(message).toContain(place);
});

test.each([
  [
    "remarks after them",
    ["Input|Output|NoCoda|Max|Notes", "pat|☞ pa||*|deletes", "|pat|*!||stays"],
  ],
  ["a gloss before them", ["Gloss|Input|Output|NoCoda|Max", "dog|pat|☞ pa||*", "||pat|*!|"]],
  ["the forms after them", ["NoCoda|Max|Output|Input", "|*|☞ pa|pat", "*!||pat|pat"]],
])("stars need no frequencies, with %s", async (_, rows) => {
  expect(outline((await read(tabs(...rows))).data)).toEqual(["pat: pa=1 [0,1], pat=0 [1,0]"]);
});
