import { arpabetChart, ipaChart, readChart, segmenter } from "@harmonia/phonology";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { count } from "../../test/support.js";
import { compileAnalysis, sequenceResolver } from "../index.js";

// Every count in this file was made by hand.
describe("markedness", () => {
  test.each([
    ["*[-sonorant, +voice]#", { bad: 1, bat: 0, ban: 0, "bad#bag": 2, "∅": 0 }],
    ["*C C", { pʰa: 0, taːta: 0, t͡sa: 0, stra: 2, "at.ta": 1, "at+ta": 1, "at#ta": 0 }],
    ["*CC", { stra: 2 }],
    ["*g", { ɡaga: 2, gːa: 0 }],
    ["*a", { ˈpata: 2, paː: 0 }],
    ["*[+back]", { bad: 0, bud: 1 }],
    ["*[αback][-αback] on V", { putu: 0, puti: 1, putiku: 2 }],
    ["*[αback][-αback] on [V, [^{i, e}]]", { putiku: 0, putiky: 1 }],
    ["*[+nasal, αplace][C, -αplace]", { ampa: 0, anpa: 1, aŋka: 0, aŋta: 1 }],
    ["*[αsegment][αsegment] on C", { tata: 1, taka: 0 }],
    ["*[αback, βround][αback, -βround] on V", { ity: 1, itu: 0 }],
    ["*[+voice, -son] ... [+voice, -son]", { bobu: 1, bopu: 0, badag: 2, "ba#ba": 0 }],
    ["*#[^+nasal]", { ma: 0, pa: 1, "∅": 0 }],
    ["*[][]", { pat: 2, a: 0 }],
    ["*{[], #} a", { ata: 2 }],
    ["*[+word_boundary][-word_boundary]", { ata: 1 }],
    ["*## on V", { pst: 1, pat: 0 }],
    ["*.V", { apa: 1, "ap.a": 2, paa: 1, pa: 0 }],
    ["*C.", { pakta: 1, pakra: 0, "pak.ra": 1, pakˈra: 1, pant: 1, pst: 1 }],
    ["*coda", { pant: 2 }],
    ["onsets: C, s t\n*coda", { asta: 0, akra: 1 }],
    ["*[+voice, -son, coda]", { badna: 1, bada: 0 }],
    ["X: *.CC or *CC.", { prant: 2 }],
    ["*#σ#", { prant: 1, pata: 0 }],
    ["*V C* #", { pant: 1, pa: 1 }],
    ["*#(s) C V", { sta: 1, ta: 1, pta: 0 }],
    ["*(p a | k) t", { patkt: 2, pt: 0 }],
    ["*[+voice] / V _ V", { abada: 2, ba: 0 }],
    ["*V + V on V", { "pat+ki": 1, patki: 0 }],
    ["*Vː", { "pa:ta": 1 }],
    ["N = [+nasal]\n*NC̥", { anta: 1, anda: 0 }],
    ["accents: stress\n*ˈV C₀ #", { patá: 1, páta: 0 }],
    ["*[V, unfooted]", { "(pa.ta)ka": 1, "pa(ta.ka)ma": 2 }],
    ["*(foot σ foot)", { "(pa)(ta.ka)": 1 }],
    ["A: align [+stress] left", { ˈpataka: 0, pataˈka: 2, paˌtakaˈma: 4 }],
    ["A: align foot right", { "(pa.ta)(ka.ma)na": 4 }],
    ["features: a [+back]\n*[+back]", { bad: 1, baːd: 1 }],
    ["features: N [n, 0coronal]\n*[+nasal, +voice]", { paN: 1 }],
    ["segments: tʃ\n*C C", { tʃa: 0, tsa: 1 }],
    ["Vl_Stop = {p, t}\nBack-V = {u}\n*Vl_Stop Back-V / _ #", { putu: 1 }],
    ["*[labial]", { pam: 2 }],
    ["X: *[−sonorant +spread glottis] … #", { pʰa: 1 }],
    ["A: *p\nB: *t\nA&B: A & B", { pa: 0, ptpt: 1 }],
    ["L = words {pa, ti}\nX: *C for L", { pa: 1, ta: 0, "ka+ti": 2 }],
    ["X: *C except {pa}", { pa: 0, ta: 1 }],
    ["*C C", { CVCCV: 1 }],
  ])("%j", (text, expected) => {
    const counts = Object.keys(expected).map((form) => [form, count(text, form)]);
    expect(Object.fromEntries(counts)).toEqual(expected);
  });

  test("in ARPAbet, V is a segment and a vowel stands for its stressed forms", () => {
    const options = { chart: arpabetChart() };
    expect(count("*{V, CH} AH", "V AH0 CH AH1 B AH0", undefined, options)).toBe(2);
  });

  test("a user's chart may have scales", () => {
    const chart = readChart(",syl,sonority\nt,-,0\nn,-,2\nl,-,3\nA,+,4");
    expect(count("*[sonority=2..3] C", "AntAltn", undefined, { chart })).toBe(2);
  });

  test("inputs may be glosses while nothing looks at them", () => {
    expect(count("*C", "pat", "DOG 1")).toBe(2);
  });
});

describe("faithfulness", () => {
  test.each([
    ["max", "pakta", { pata: 1, pa: 3, paktə: 0, "∅": 5 }],
    ["max V", "pai", { paj: 1, "p₁a₂j₃": 0 }],
    ["dep V", "pat", { patə: 1, patət: 1, pət: 0 }],
    ["ident voice", "bad", { bat: 1, pat: 2, ba: 0 }],
    ["Ident(voice)", "dogːu", { tokːu: 2 }],
    ["ident voice in {d, g}", "bad", { pat: 1 }],
    ["ident +voice", "bat", { pad: 1 }],
    ["ident voice in onset", "bad", { bat: 0, pat: 1, patə: 2 }],
    ["ident high in [+stress]", "pete", { ˈpiti: 1 }],
    ["ident high / # C* _", "pete", { piti: 1, peti: 0 }],
    ["ident back in root", "put+i", { pyti: 1, putɯ: 0 }],
    ["ident place", "anpa", { ampa: 1, anta: 1, anba: 0 }],
    ["ident", "pat", { bit: 2, ˈpat: 0 }],
    ["max C / _ V", "pakta", { pata: 0, paka: 1 }],
    ["dep / _ #", "pt", { pətə: 1 }],
    ["contiguity", "spakt", { pak: 0, sat: 2, səpaktə: 1 }],
    ["anchor left", "pat", { at: 1, əpat: 1, pa: 0 }],
    ["linearity", "pat", { "p₁t₃a₂": 1, t_3a_2p_1: 3, pat: 0 }],
    ["uniformity", "paŋ₁+p₂a", { "pam₁,₂a": 1, "pam₁₂a": 1, pama: 0 }],
    ["max", "paŋ₁+p₂a", { "pam₁,₂a": 0, "pam₁a": 1, pama: 1 }],
    ["integrity", "pe", { "pa₂i₂": 1 }],
    ["*+ ŋ", "pa+ŋa", { paŋa: 1 }],
    ["*[+voice] + & max", "bad+ti", { badi: 1, badti: 0 }],
  ])("%s for /%s/", (rule, input, expected) => {
    const counts = Object.keys(expected).map((form) => [form, count(`X: ${rule}`, form, input)]);
    expect(Object.fromEntries(counts)).toEqual(expected);
  });

  test("each constraint says what kind it is", () => {
    const { constraints } = compileAnalysis("Faith: *C\n*Marked: linearity\nBoth: max or dep");
    expect(constraints.map(({ kind }) => kind)).toEqual([
      "markedness",
      "faithfulness",
      "faithfulness",
    ]);
  });

  test("the alignment is as short as any that plain recursion finds", () => {
    const { counter } = compileAnalysis("Edits: max or dep or ident");
    const isVowel = (letter) => "aiu".includes(letter);
    const shortest = (a, b) =>
      !a || !b
        ? a.length + b.length
        : Math.min(
            1 + shortest(a.slice(1), b),
            1 + shortest(a, b.slice(1)),
            isVowel(a[0]) === isVowel(b[0])
              ? +(a[0] !== b[0]) + shortest(a.slice(1), b.slice(1))
              : 99,
          );
    const word = fc.string({ unit: fc.constantFrom(..."ptbaiu"), maxLength: 6 });
    fc.assert(
      fc.property(
        word,
        word,
        (a, b) => counter.count(counter.input(a, a), b)[0] === shortest(a, b),
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("against regular expressions tried at each place", () => {
  const classes = {
    C: "[ptbn]",
    V: "[aiu]",
    "[+voice]": "[bnaiu]",
    "[^+labial]": "[tnai]",
    "{p, a}": "[pa]",
    "[]": "[^#]",
    "#": "#",
  };
  const one = fc.constantFrom(...Object.entries(classes));
  const item = fc.oneof(
    one,
    one,
    one.map(([text, regex]) => [`${text}*`, `${regex}*`]),
    fc.tuple(one, one).map(([a, b]) => [`(${a[0]} ${b[0]})`, `(${a[1]}${b[1]})?`]),
    fc.constant(["...", "[^#]*"]),
  );
  const items = fc.array(item, { maxLength: 2 });
  const side = (list, at) => list.map((each) => each[at]).join(at ? "" : " ");
  const words = fc.array(fc.string({ unit: fc.constantFrom(..."ptbnaiu"), maxLength: 7 }), {
    minLength: 8,
  });

  test("sequences, contexts and tiers", () => {
    fc.assert(
      fc.property(
        items,
        one,
        items,
        fc.constantFrom("[]", "V", "[+voice]"),
        words,
        (before, first, rest, tier, forms) => {
          const { counter } = compileAnalysis(
            `*${first[0]} ${side(rest, 0)} / ${side(before, 0)} _ on ${tier}`,
          );
          const regex = new RegExp(`(?<=${side(before, 1)})(?=${first[1]}${side(rest, 1)})`, "g");
          for (const form of forms) {
            const projected = `#${(form.match(new RegExp(classes[tier], "g")) ?? []).join("")}#`;
            expect(counter.count(counter.input("", ""), form)[0]).toBe(
              projected.match(regex)?.length ?? 0,
            );
          }
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });
});

test("a sequence resolves to sets of segments", () => {
  const { segments } = segmenter().read("iupb");
  const set = (members, boundary = false) => ({ members, boundary });
  const resolve = sequenceResolver(ipaChart(), segments);
  expect(resolve("*[αback][-αback]# on V")).toEqual({
    tier: 0b0011n,
    alternatives: [
      [set(0b01n), set(0b10n), set(0n, true)],
      [set(0b10n), set(0b01n), set(0n, true)],
    ],
  });
  expect(resolve("*[^+voice]{p, #}").alternatives).toEqual([[set(0b0100n), set(0b0100n, true)]]);
  expect(() => resolve("*C.")).toThrow(/plain sequence/);
});
