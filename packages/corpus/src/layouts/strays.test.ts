import fc from "fast-check";
import { expect, test } from "vitest";
import { outline, read, refusal, tabs } from "../../test/support.js";

type Row = { input: string; form: string; count: number | ""; marks: (number | "")[] };
const sum = (values: (number | "")[]) => values.reduce<number>((total, each) => total + +each, 0);
const round = (value: number) => Number(value.toFixed(4));

const word = (letters: string, minLength = 1) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: 9 });
/** Labels in several scripts, and of no language. */
const label = fc.oneof(
  fc.constantFrom(
    "Summe",
    "Итого",
    "合計",
    "N",
    "Σ",
    "yhteensä",
    "المجموع",
    "Total tokens:",
    "poids",
  ),
  word("BCDFGHJcdfghjlqrvwyzéøжя重", 2),
);

const sheets = fc
  .record({
    constraints: fc.integer({ min: 2, max: 5 }),
    words: fc.uniqueArray(word("ptkaiu", 3), { minLength: 2, maxLength: 8 }),
  })
  .chain(({ constraints, words }) => {
    const marks = fc.array(fc.constantFrom(0, 0, 1, 1, 2), {
      minLength: constraints,
      maxLength: constraints,
    });
    const candidate = fc.record({ count: fc.nat(60), marks });
    const tableau = (input: string) =>
      fc.array(candidate, { minLength: 2, maxLength: 4 }).map((rows) =>
        rows.map(
          ({ count, marks }, at): Row => ({
            input,
            form: [input, input.slice(0, -1), `${input}ə`, `ʔ${input}`][at],
            // The first is observed and each has a mark of its own, so that there is something to add up.
            count: at === 0 ? count + 1 : count,
            marks: marks.map((mark, column) => (column === at % constraints ? mark || 1 : mark)),
          }),
        ),
      );
    return fc.record({
      tableaux: fc.tuple(...words.map(tableau)),
      weights: fc.array(
        fc.integer({ min: 11, max: 49 }).map((tenths) => tenths / 10 + 0.05),
        { minLength: constraints, maxLength: constraints },
      ),
      style: fc.record({
        fillDown: fc.boolean(),
        zeros: fc.boolean(),
        header: fc.constantFrom("||", "Input|Output|Frequency", "Eingabe|Ausgabe|Anzahl"),
      }),
    });
  });
type Sheet = typeof sheets extends fc.Arbitrary<infer Value> ? Value : never;

function lineOf({ style }: Sheet, { input, form, count, marks }: Row, opens: boolean): string {
  const numbers = [count, ...marks].map((value) => (value === 0 && !style.zeros ? "" : value));
  return [opens || style.fillDown ? input : "", form, ...numbers].join("|");
}

function textOf(
  sheet: Sheet,
  after: (rows: Row[], at: number) => string[] = () => [],
  names = sheet.weights.map((_, at) => `K${at}`),
) {
  const lines = sheet.tableaux.flatMap((rows, at) => [
    ...rows.map((row, index) => lineOf(sheet, row, index === 0)),
    ...after(rows, at),
  ]);
  return tabs([sheet.style.header, ...names].join("|"), ...lines);
}

const totals = (rows: Row[], withMarks: boolean) => [
  sum(rows.map(({ count }) => count)),
  ...rows[0].marks.map((_, at) => (withMarks ? sum(rows.map(({ marks }) => marks[at])) : "")),
];
const atEnd = (sheet: Sheet, ...lines: string[]) =>
  textOf(sheet, (_, at) => (at === sheet.tableaux.length - 1 ? lines : []));
const placed = (name: string, place: number) => [`|${name}`, `${name}|`, `${name}|${name}s`][place];

const ROWS: Record<string, (sheet: Sheet, name: string, place: number, flag: boolean) => string> = {
  subtotals: (sheet, name, place, flag) =>
    textOf(sheet, (rows) => [
      [place === 2 ? `${rows[0].input}|${name}` : placed(name, place), ...totals(rows, flag)].join(
        "|",
      ),
    ]),
  "a grand total": (sheet, name, place, flag) =>
    atEnd(sheet, [placed(name, place), ...totals(sheet.tableaux.flat(), flag)].join("|")),
  weights: (sheet, name, place, flag) =>
    atEnd(
      sheet,
      [placed(name, place), "", ...sheet.weights.map(flag ? Math.round : round)].join("|"),
    ),
  "weights under the header": (sheet, name, place) =>
    textOf(sheet).replace(
      "\n",
      `\n${tabs([placed(name, place), "", ...sheet.weights.map(round)].join("|"))}`,
    ),
  "a footer": (sheet, name, place, flag) =>
    atEnd(sheet, "", placed(name, place), ...(flag ? [`|${name} 2024`] : [])),
};

const harmony = ({ marks }: Row, weights: number[]) =>
  sum(marks.map((mark, at) => +mark * weights[at]));
const odds = (row: Row, weights: number[]) => Math.exp(-harmony(row, weights) / 4);
const share = (row: Row, rows: Row[], weights: number[]) =>
  odds(row, weights) / sum(rows.map((each) => odds(each, weights)));
const tokens = (rows: Row[]) => sum(rows.map(({ count }) => count));

const COLUMNS: Record<string, (row: Row, rows: Row[], weights: number[]) => number[]> = {
  "the counts again": (row) => [+row.count],
  shares: (row, rows) => [+row.count / tokens(rows)],
  percentages: (row, rows) => [Math.round((100 * +row.count) / tokens(rows))],
  "a harmony": (row, _, weights) => [harmony(row, weights)],
  "a negative harmony": (row, _, weights) => [-harmony(row, weights)],
  "a whole harmony": (row, _, weights) => [harmony(row, weights.map(Math.ceil))],
  "e to the harmony": (row, _, weights) => [odds(row, weights)],
  probabilities: (row, rows, weights) => [share(row, rows, weights)],
  "expected counts": (row, rows, weights) => [share(row, rows, weights) * tokens(rows)],
  "Solver's results": (row, rows, weights) => [
    harmony(row, weights) / 4,
    odds(row, weights),
    sum(rows.map((each) => odds(each, weights))),
    share(row, rows, weights),
    +row.count * Math.log(share(row, rows, weights)),
  ],
};

/** The two outcomes that are allowed: the clean sheet's data, or a refusal that says what is in doubt. */
async function expectCleanOrRefused(sheet: Sheet, text: string): Promise<void> {
  const expected = sheet.tableaux.map(
    (rows) =>
      `${rows[0].input}: ${rows.map(({ form, count, marks }) => `${form}=${count} [${marks}]`).join(", ")}`,
  );
  const outcome = await read(text, { decimal: "point" }).then(
    ({ data }) => outline(data),
    (error: Error) => error,
  );
  if (outcome instanceof Error)
    expect(outcome.message, text).toMatch(/may not be a|has no (?:candidate|input)/);
  else expect(outcome, text).toEqual(expected);
}

const runs = { numRuns: Number(process.env.RUNS ?? 40) };

test("a clean sheet is never misread, and seldom in doubt", async () => {
  const clean = fc.sample(sheets, 3 * runs.numRuns);
  let refused = 0;
  for (const sheet of clean) {
    await expectCleanOrRefused(sheet, textOf(sheet));
    await read(textOf(sheet)).catch(() => refused++);
  }
  expect(refused / clean.length).toBeLessThan(0.02);
});

test.each(Object.entries(ROWS))(
  "%s under any label is left out or refused",
  async (_, decorate) => {
    await fc.assert(
      fc.asyncProperty(sheets, label, fc.nat(2), fc.boolean(), (sheet, ...how) =>
        expectCleanOrRefused(sheet, decorate(sheet, ...how)),
      ),
      runs,
    );
  },
);

test.each(Object.entries(COLUMNS))(
  "a column of %s under any label is left out or refused",
  async (_, derive) => {
    await fc.assert(
      fc.asyncProperty(sheets, label, fc.boolean(), async (sheet, name, first) => {
        // A column can be seen to follow from the others only if there are more rows than columns.
        fc.pre(sheet.tableaux.flat().length > sheet.weights.length);
        const join = <Item>(own: Item[], extra: Item[]) =>
          first ? [...extra, ...own] : [...own, ...extra];
        const extra = (row: Row, rows: Row[]) => derive(row, rows, sheet.weights).map(round);
        const tableaux = sheet.tableaux.map((rows) =>
          rows.map((row) => ({ ...row, marks: join(row.marks, extra(row, rows)) })),
        );
        const names = extra(sheet.tableaux[0][0], sheet.tableaux[0]).map(
          (_, at) => name + "'".repeat(at),
        );
        await expectCleanOrRefused(
          sheet,
          textOf(
            { ...sheet, tableaux },
            undefined,
            join(
              sheet.weights.map((_, at) => `K${at}`),
              names,
            ),
          ),
        );
      }),
      runs,
    );
  },
);

const FRAME = "Input|Output|Frequency|NoCoda|Max";
const PAT = ["pat|pat|30|1|0", "|pa|10|0|1"];
const TAK = ["tak|tak|5|1|0", "|ta|15|0|1"];
const beside = (header: string, ...cells: (string | number)[]) => [
  `${FRAME}|${header}`,
  ...[...PAT, ...TAK].map((row, at) => `${row}|${cells[at]}`),
];

test.each([
  ["subtotals", [FRAME, ...PAT, "|N|40", ...TAK, "|N|20"]],
  [
    "subtotals and a grand total",
    [FRAME, ...PAT, "|Summe|40", ...TAK, "|Summe|20", "|Insgesamt|60"],
  ],
  ["weights", [FRAME, ...PAT, ...TAK, "|Gewichte||1.5|2"]],
  ["a footer", [FRAME, ...PAT, ...TAK, "", "|Quelle: Feldforschung"]],
  [
    "Solver's results",
    beside(
      "Strafe|Wert|Anteil",
      "1.5|0.2231|0.6225",
      "2|0.1353|0.3775",
      "1.5|0.2231|0.6225",
      "2|0.1353|0.3775",
    ),
  ],
  ["expected counts", beside("Expected", 23.3, 16.7, 11.7, 8.3)],
])("a sheet with %s loses them, with a warning", async (_, rows) => {
  const { data, warnings } = await read(tabs(...rows));
  expect(outline(data)).toEqual([
    "pat: pat=30 [1,0], pa=10 [0,1]",
    "tak: tak=5 [1,0], ta=15 [0,1]",
  ]);
  expect(warnings).toMatchObject([{ kind: expect.stringMatching(/^ignored/) }]);
});

test.each([
  [[FRAME, ...PAT, "|pati|40", ...TAK], /"pati" is the sum/],
  [[FRAME, "pat|Summe|40", "|pat|30|1|0", "|pa|10|0|1"], /"Summe" is the sum of those below/],
  [[FRAME, "Gesamt|alle|60|2|2", ...PAT, ...TAK], /"alle" is the sum of those below/],
  [[FRAME, ...PAT, ...TAK, "|Pesos|0|3|2"], /"Pesos"/],
  [beside("Winner", 1, 0, 0, 1), /"Winner"/],
  [beside("H", 3, 2, 3, 2), /"H" follows from/],
  [beside("Korpus", 310, 12, 44, 95), /as large as frequencies/],
  [["Eingabe|Ausgabe|Sieger|Anzahl|NoCoda|Max", "pat|pat|1|7|1|0", "pat|pa|0|2|0|1"], /"Anzahl"/],
  [[FRAME, "Pat|pat|30|1|0", "pat|pa|10|0|1", "pat|pati|3|1|1"], /only in capitals/],
  [[FRAME, ...PAT, ...TAK, "pat|pati|6|1|1"], /"pati" opens another tableau/],
  [[FRAME, ...PAT, ...TAK, "pat|pati|6|1|1", "|pata|2|0|2"], /"pati" opens another tableau/],
  [
    [FRAME, "pat|pa|10|0|1", "pat|pa|3|0|1", "pat|pat|30|1|0", "pat|pat|7|1|0"],
    /opens another tableau/,
  ],
])("what is in doubt is refused, unless it is to be read as written (%#)", async (rows, cause) => {
  expect((await refusal(read(tabs(...rows)))).message).toMatch(cause);
  const { data, warnings } = await read(tabs(...rows), { asWritten: true });
  expect([data.parses.length, data.constraints.length]).toEqual([
    rows.length - 1,
    rows[0].split("|").length - 3,
  ]);
  expect(warnings.map(({ message }) => message).join()).toMatch(cause);
});

test.each([
  [
    "a general constraint that sums two specific ones",
    ["|||Max-C|Max-V|Max|NoCoda", "pat|pat|3||||1", "|pa|1|1||1", "|pt|1||1|1|1", "|p||1|1|2"],
  ],
  [
    "inputs whose capitals are sounds",
    [FRAME, "Sip|Sip|3|1|0", "Sip|Si|1|0|1", "sip|sip|2|1|0", "sip|si|2|0|1"],
  ],
  [
    "an unmarked candidate that all words have",
    [
      "|||A|B",
      "a|deleted|2|1",
      "|changed|1||1",
      "|faithful|3",
      "b|deleted|1|1",
      "|changed|||1",
      "|faithful|8",
    ],
  ],
  ["a gradient constraint", beside("Effort", 0.3, 1.7, 0.9, 0.2)],
])("%s is read as it stands", async (_, rows) => {
  expect((await read(tabs(...rows))).warnings).toEqual([]);
});

test("frequencies are preferred to a column that marks the winner", async () => {
  const { data } = await read(tabs("Input|Output|Winner|Frequency|A", "a|x|1|30|1", "a|y|0|10|0"));
  expect(outline(data)).toEqual(["a: x=30 [1], y=10 [0]"]);
});

test("whole percentages are not tokens", async () => {
  const sheet = (header: string) => read(tabs(`Input|Output|${header}|A`, "a|x|75|1", "a|y|25|0"));
  expect([...(await sheet("Prozent")).data.counts]).toEqual([0.75, 0.25]);
  expect(await sheet("Frequency")).toMatchObject({
    data: { counts: Float64Array.of(75, 25) },
    warnings: [{ kind: "percentages" }],
  });
});

test("tokens that a lone candidate wastes are a warning of the reading", async () => {
  expect((await read(tabs(FRAME, "pta|pat|3|1|0", ...TAK))).warnings).toMatchObject([
    { kind: "single-candidate" },
  ]);
});
