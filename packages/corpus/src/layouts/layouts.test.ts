import { describe, expect, test } from "vitest";
import { outline, read, refusal, tabs } from "../../test/support.js";

const PAT = ["pat: pat=3 [1,0], pa=1 [0,1]", "tak: tak=0 [1,0], ta=2 [0,1]"];
const BODY = ["pat|pat|3|1", "|pa|1||1", "tak|tak||1", "|ta|2||1"];
const FILLED = ["pat|pat|3|1|0", "pat|pa|1|0|1", "tak|tak|0|1|0", "tak|ta|2|0|1"];

const reordered = (...order: number[]) =>
  FILLED.map((row) => order.map((at) => row.split("|")[at]).join("|"));

describe("one pair of tableaux in each layout", () => {
  test.each([
    ["otsoft", "one header", ["|||NoCoda|Max", ...BODY]],
    ["otsoft", "short names", ["|||NoCoda|Max", "|||NC|Mx", ...BODY]],
    ["otsoft", "words in the ignored cells", ["My|own|labels|NoCoda|Max", "|||NC|Mx", ...BODY]],
    ["otsoft", "R's blank headers", ["X|X.1|X.2|NoCoda|Max", ...BODY]],
    ["otsoft", "headings over groups", ["|||Constraints", "|||NoCoda|Max", ...BODY]],
    [
      "otsoft",
      "OT-Help's options",
      ["|||NoCoda|Max", ...BODY, "[end of tableaux]", "[minimal weight]|1"],
    ],
    ["otsoft", "a margin", ["||||NoCoda|Max", ...BODY.map((row) => `|${row}`)]],
    [
      "otsoft",
      "the header again",
      ["|||NoCoda|Max", ...BODY.slice(0, 2), "|||NoCoda|Max", ...BODY.slice(2)],
    ],
    [
      "otsoft",
      "inputs on their own rows",
      ["|||NoCoda|Max", "pat", "|pat|3|1", "|pa|1||1", "tak", "|tak||1", "|ta|2||1"],
    ],
    [
      "otsoft",
      "remarks",
      ["|||NoCoda|Max", "pat|pat|3|1||see p. 4", ...BODY.slice(1), "Source: field notes"],
    ],
    [
      "otsoft",
      "Solver's weights and results",
      [
        "|||NoCoda|Max|H|p",
        "|||1.5|2",
        ...BODY.map((row) => `${row}${"|".repeat(6 - row.split("|").length)}2|0.5`),
      ],
    ],
    ["data-frame", "filled down", ["Input|Output|Frequency|NoCoda|Max", ...FILLED]],
    [
      "data-frame",
      "NA",
      ["Input|Output|Frequency|NoCoda|Max", ...FILLED.map((row) => row.replaceAll("0", "NA"))],
    ],
    [
      "data-frame",
      "sorted by another column",
      ["Input|Output|Frequency|NoCoda|Max", ...[0, 2, 1, 3].map((at) => FILLED[at])],
    ],
    [
      "data-frame",
      "half filled down",
      ["Input|Output|Frequency|NoCoda|Max", ...BODY.slice(0, 2), ...FILLED.slice(2)],
    ],
    [
      "data-frame",
      "write.csv's row names",
      ["|Input|Output|Frequency|NoCoda|Max", ...FILLED.map((row, at) => `${at + 1}|${row}`)],
    ],
    [
      "data-frame",
      "write.table's row names",
      ["Input|Output|Frequency|NoCoda|Max", ...FILLED.map((row, at) => `${at + 1}|${row}`)],
    ],
    [
      "data-frame",
      "saved predictions",
      ["UR|SR|Freq|NoCoda|Max|Predicted|Observed", ...FILLED.map((row) => `${row}|0.5|0.5`)],
    ],
    [
      "data-frame",
      "a rule under the header",
      ["Input|Output|Frequency|NoCoda|Max", "-|-|-|-|-", ...FILLED],
    ],
    [
      "data-frame",
      "the frequencies last",
      ["Input|Output|NoCoda|Max|Frequency", ...reordered(0, 1, 3, 4, 2)],
    ],
    [
      "data-frame",
      "the constraints first",
      ["NoCoda|Max|Frequency|Output|Input", ...reordered(3, 4, 2, 1, 0)],
    ],
    [
      "typed",
      "capitals, a caption and a total",
      [
        "pat||NoCoda|Max",
        "pat|3|*",
        "pa|1||*",
        "Total|4",
        "",
        "Table 2: more codas",
        "tak||NOCODA|Max",
        "tak||*",
        "ta|2||*",
      ],
    ],
    ["data-frame", "other headers", ["Eingabe|Ausgabe|Anzahl|NoCoda|Max", ...FILLED]],
    [
      "hg-in-r",
      "tab.prob",
      [
        "input|output|probability|tab.prob|NoCoda|Max",
        "pat|pat|0.75|4|1|0",
        "pat|pa|0.25|4|0|1",
        "tak|tak|0|2|1|0",
        "tak|ta|1|2|0|1",
      ],
    ],
    [
      "hg-in-r",
      "GLaPL's lexemes",
      [
        "input|lexeme|candidate|obs.prob|tab.prob|NoCoda|Max",
        "pat|P|pat|3|4|1|0",
        "pat|P|pa|1|4|0|1",
        "tak|T|tak|0|2|1|0",
        "tak|T|ta|9|2|0|1",
      ],
    ],
    ["hg-in-r", "raw frequencies", ["input|output|probability|NoCoda|Max", ...FILLED]],
    [
      "hg-in-r",
      "negated marks",
      [
        "input|output|probability|NoCoda|Max",
        "pat|pat|3|-1|0",
        "pat|pa|1|0|−1",
        "tak|tak|0|-1|0",
        "tak|ta|2|0|-1",
      ],
    ],
    [
      "typed",
      "a header an input",
      ["pat||NoCoda|Max", "pat|3|*!", "pa|1||*", "tak||NoCoda|Max", "tak||*", "ta|2||*"],
    ],
    [
      "typed",
      "reordered constraints",
      ["pat||NoCoda|Max", "pat|3|*", "pa|1||*", "tak||Max|NoCoda", "tak|||*", "ta|2|*"],
    ],
  ])("%s with %s", async (layout, _, rows) => {
    const reading = await read(tabs(...rows));
    expect(outline(reading.data)).toEqual(PAT);
    expect(reading.data.constraints).toEqual(["NoCoda", "Max"]);
    expect(reading.layout).toBe(layout);
  });
});

test.each([
  ["a hand in the candidate", ["/pat/|*Coda|Max", "pat|*!*", "☞ pa||*"]],
  ["a hand in a column", ["/pat/||*Coda|Max", "|pat|**!", "☞|pa||*"]],
  ["letters", ["/pat/|*Coda|Max", "a. pat|**!", "b. ☞ pa||*"]],
  ["letters in a column", ["/pat/|||*Coda|Max", "a.||pat|**!", "b.|→|pa|✓|*"]],
  ["an input column", ["||*Coda|Max", "/pat/|pat|**!", "|☞pa||*"]],
  ["named columns", ["Input|Candidate|*Coda|Max", "/pat/|pat|2!", "|☞pa||1"]],
  ["a hand for a frequency", ["|||*Coda|Max", "/pat/|pat||**", "|pa|☞||*"]],
])("a tableau typed with %s", async (_, rows) => {
  const { data } = await read(tabs(...rows));
  expect(outline(data)).toEqual(["/pat/: pat=0 [2,0], pa=1 [0,1]"]);
  expect(data.constraints).toEqual(["*Coda", "Max"]);
});

describe("grouping", () => {
  test("two tableaux with one name stay two", async () => {
    const twice = ["a|x|1|1", "a|y|0|0", "a|x|0|1", "a|y|1|0"];
    const expected = ["a: x=1 [1], y=0 [0]", "a: x=0 [1], y=1 [0]"];
    expect(outline((await read(tabs("|||C", ...twice))).data)).toEqual(expected);
    const blank = twice.map((row) => row.replace("a|y", "|y"));
    expect(outline((await read(tabs("|||C", ...blank))).data)).toEqual(expected);
  });

  test("a repeat that does not restart the list is refused", async () => {
    const { problems } = await refusal(read(tabs("|||C", "a|x|1|1", "a|y", "a|y", "a|z")));
    expect(problems).toMatchObject([{ row: 4, cause: expect.stringContaining("another tableau") }]);
  });
});

describe("hidden structure", () => {
  const FEET = ["ta: (Ta)=0.75 [1], (T)a=0.75 [2], (tA)=0.25 [3]"];

  test.each([
    [
      "HG in R",
      [
        "input|output|hidden|probability|C",
        "ta|Ta|(Ta)|0.75|1",
        "ta|Ta|(T)a|0.75|2",
        "ta|tA|(tA)|0.25|3",
      ],
    ],
    [
      "GLaPL",
      [
        "input|candidate|surface|obs.prob|C",
        "ta|(Ta)|Ta|0.75|1",
        "ta|(T)a|Ta|0.75|2",
        "ta|(tA)|tA|0.25|3",
      ],
    ],
    [
      "Prickett",
      ["UR|SR|p|HR|C", "ta", "|Ta|0.75", "|||(Ta)|1", "|||(T)a|2", "|tA|0.25", "|||(tA)|3"],
    ],
    ["arrows", ["|||C", "ta|[Ta] \\-> (Ta)||1", "|Ta \\-> (T)a|0.75|2", "|[tA] \\-> (tA)|0.25|3"]],
  ])("%s", async (_, rows) => {
    const { data } = await read(tabs(...rows));
    expect(outline(data)).toEqual(FEET);
    expect(data.surfaces).toHaveLength(2);
  });

  test("a ur column makes UR-SR pairs", async () => {
    const { data } = await read(
      tabs(
        "input|ur|output|probability|C",
        "big|-er|er|1|0",
        "big|more|er|1|1",
        "big|more|more|0|0",
      ),
    );
    expect([data.urs, data.surfaces, [...data.counts]]).toEqual([
      ["-er", "more"],
      ["er", "more"],
      [1, 0],
    ]);
  });

  test("parses that disagree on their surface's probability are refused", async () => {
    const rows = ["input|output|hidden|probability|C", "a|x|(x)|0.6|1", "a|x|x|0.4|0"];
    expect((await refusal(read(tabs(...rows)))).problems).toMatchObject([{ row: 3, column: 4 }]);
  });
});

test("a rounded share of a whole number of tokens is a whole count", async () => {
  const rows = [
    "input|output|probability|tab.prob|C",
    "a|x|0.940828402367|169.0|1",
    "a|y|0.0591715976331|169.0|0",
  ];
  expect([...(await read(tabs(...rows))).data.counts]).toEqual([159, 10]);
});

test("forms and names are text, whatever they look like", async () => {
  const forms = ["NA", "null", "1e3", "010", "__proto__", '"pata', 'pa"ta', '"ta'];
  for (const separator of ["\t", ","]) {
    const rows = ["|||__proto__|Parse|Freq", ...forms.map((form) => `${form}|${form}|1|1|2|3`)];
    const { data } = await read(tabs(...rows).replaceAll("\t", separator));
    expect([data.words, data.surfaces]).toEqual([forms, forms]);
    expect(data.constraints).toEqual(["__proto__", "Parse", "Freq"]);
  }
  const { data } = await read(tabs("|||ID(a,b,c,d,e,f)|Max(1,2)", "a|b|1|1|1"));
  expect(data.constraints).toEqual(["ID(a,b,c,d,e,f)", "Max(1,2)"]);
});

test("a column before the input is not a constraint", async () => {
  const { data } = await read(tabs("subject|Input|Output|Frequency", "1|a|x|1", "1|a|y|0"));
  expect(data.constraints).toEqual([]);
});

test("constraints named like columns are constraints in both header rows", async () => {
  const { data } = await read(tabs("|||Long|X|N|Max", "|||L|X|N|Max", "a|x", "|-", "|y|1|1"));
  expect([data.constraints, data.surfaces]).toEqual([
    ["Long", "X", "N", "Max"],
    ["x", "-", "y"],
  ]);
});

test("constraints that share a name are kept apart", async () => {
  const { data, warnings } = await read(tabs("|||Ré|Re\u0301", "a|b|1|1|2", "|c|0|1"));
  expect(data.constraints).toEqual(["Ré", "Ré (2)"]);
  expect(warnings).toMatchObject([{ kind: "duplicate-constraint", constraints: ["Ré"] }]);
});

describe("errors", () => {
  test("several are listed, each with its place, its cell and a cure", async () => {
    const error = await refusal(
      read(tabs("|||A|B", "", "a|x|1|O|1", "|y|-2|1|#REF!", "|z|0|1|1|7", "b||3|1|1"), {
        name: "t.txt",
      }),
    );
    expect(error.problems).toMatchObject([
      { row: 3, column: 4, header: "A", cell: "O", cure: expect.stringContaining("digit 0") },
      { row: 4, column: 3, cell: "-2" },
      { row: 4, column: 5, header: "B", cell: "#REF!" },
      { row: 5, column: 6, cell: "7" },
      { row: 6, column: 2 },
    ]);
    expect(error.message).toContain(
      't.txt has 5 problems:\n  row 3, column 4 (D, "A"): "O" is not a number.',
    );
  });

  test.each([
    "x",
    "-",
    "?",
    "NA",
    "1 2",
    "1/2",
    "0x1",
    "Infinity",
    "1e999",
    "W",
    "(*)",
    "2-Jan",
    "1..2",
    "!",
  ])("%s is never read as a number, in the first row or a later one", async (cell) => {
    for (const rows of [
      [`a|x|1|${cell}|1`, "|y|0|1|0"],
      ["a|x|1|1|1", `|y|0|${cell}|0`],
      [`a|x||${cell}|${cell}`, "|y|1|1|0"],
      ["a|x|1|1|1", `|y|${cell}|1|0`],
    ]) {
      const { problems } = await refusal(read(tabs("|||A|B", ...rows)));
      expect(problems[0].cell).toBe(cell);
    }
  });

  test.each([
    ["", /empty/],
    [tabs("Max|0|10", "Dep|0|10"), /priors/],
    [tabs("Max|2", "Dep|1"), /weights/],
    [tabs("|Max|Dep|Ons", "Max||1", "Dep", "Ons"), /a-priori/],
    [tabs("subject|word|answer", "1|pat|pa"), /plain table.*‹input›/],
    ['{ "version": 1, "weights": {} }', /grammar/],
    ["\x89PNG\0\0\0\r\0\x01", /neither text|damaged/],
  ])("%j is said to be what it is", async (text, message) => {
    expect((await refusal(read(text))).message).toMatch(message);
  });
});
