import { expect, test } from "vitest";
import { compileAnalysis, isAnalysisError, parseAnalysis, printAnalysis } from "../index.js";

const EVERYTHING = `C = [-syllabic]
Stop = {p, t, [+nasal], "+"}
Loans = words {bobu, dogu}
segments: tʃ, aɪ
features: a [+back], N [n, 0coronal]
onsets: C, s [-voice] (l | r)
accents: stress
root: last
*VoicedCoda: *[-sonorant, +voice]#
*#[^+high, sonority=1..3][] on {a, o}
Agree(back): *[αback] ... [-αback] / . C* _ + on V
FtBin: *(foot σ foot)
Max: max
Dep-V: dep V / _ #
Ident(voice): ident +voice, spread glottis in Stop / onset
Edge: anchor left or align [+stress] right by C or linearity
Both: *VoicedCoda & Max for Loans
Rest: Max except {pa, ta}
gen: delete C / _ C, insert ə, change voice in [-sonorant], change a to {e, o}, swap C V, fuse n C to m, syllabify as (C) V (C), at most 2, contenders only
`;

test("what is printed is what was parsed", () => {
  expect(printAnalysis(parseAnalysis(EVERYTHING))).toBe(EVERYTHING);
});

test("a file as a word processor saves it gives the same tree", () => {
  const typed =
    "\ufeff// A comment\r\n\r\n\tX :\u00a0*[–son +voice] … #  // why\rMax:MAX\r\nGEN: Delete C; at most 2 changes,";
  expect(printAnalysis(parseAnalysis(typed))).toBe(
    "X: *[-son, +voice] ... #\nMax: max\ngen: delete C, at most 2\n",
  );
});

test.each([
  ["X: *[-sonorant, +vocie]#", 17, /no feature "vocie". Did you mean "voice"/],
  ["X: *[-sonorant, +voice#", 5, /not closed. Add "]"/],
  ["X: *[-son-cont]", 6, /commas between features/],
  ["X: *[aback]", 6, /write αback/],
  ["X: *Stpo #", 5, /No class is named "Stpo". Did you mean "Stop"/],
  ["X: *Fricative", 5, /No class is named "Fricative". Define it/],
  ["X: *stop #", 5, /Did you mean "Stop"/],
  ["X: *nasal C", 5, /write \[\+nasal\]/],
  ["X: *N C", 5, /neither a class nor a segment/],
  ["X: *p $", 7, /"\$" .* not in the feature chart/],
  ["X: [+voice]#", 4, /Put \* before/],
  ["X: idnet voice", 4, /Did you mean "ident"/],
  ["X: ident vioce", 10, /Did you mean "voice"/],
  ["X: max C V", 10, /not expected/],
  ["X: max / V V", 8, /needs a blank/],
  ["X: *(C)", 4, /optional/],
  ["X: *C for Lones", 11, /No list of words/],
  ["Max max", 1, /colon missing/],
  ["Max = max", 1, /write "Max:"/],
  ["# comment", 1, /begins with \/\//],
  ["Stop = {b}", 1, /named "Stop" already/],
  ["A = {p, A}", 9, /defined by itself/],
  ["gen: delete C insert ə", 15, /comma between/],
  ["gen: delet C", 6, /Did you mean "delete"/],
  ["gen: at most two", 14, /whole number/],
  ["segments: pa", 11, /as one segment/],
  [`X: *${"(".repeat(5000)}`, 55, /nested/],
])("the mistake in %j is shown at its place", (line, column, reason) => {
  let error: unknown;
  try {
    compileAnalysis(`Stop = {p, t}\n${line}`, { file: "a.txt" });
  } catch (thrown) {
    error = thrown;
  }
  expect(isAnalysisError(error)).toBe(true);
  expect(error).toMatchObject({ line: 2, column, reason: expect.stringMatching(reason) });
  const [where, source, marks] = error.message.split("\n");
  expect(where).toContain(`a.txt, line 2, column ${column}: `);
  expect(source[marks.indexOf("^")]).toBe(line[column - 1]);
});
