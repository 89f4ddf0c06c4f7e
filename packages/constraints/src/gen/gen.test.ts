import { denseRow } from "@harmonia/core";
import { rowsOf } from "@harmonia/core/authoring";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileAnalysis, generateTableaux } from "../index.js";

function generate(text, input, candidates = "all", model = undefined) {
  const analysis = compileAnalysis(text, { forms: [input] });
  const { data } = generateTableaux([input], analysis, { candidates, model });
  const rows = rowsOf(data, 0).map((row) => [
    data.surfaces[data.rowSurface[row]],
    denseRow(data, row),
  ]);
  return { analysis, rows };
}
const outputs = (gen, input, more = "") =>
  generate(`${more}\nMax: max\ngen: ${gen}`, input)
    .rows.map(([output]) => output)
    .sort()
    .join(" ");

describe("operations", () => {
  test.each([
    ["delete C", "pat", "a at pa pat"],
    ["delete", "pa", "a p pa ∅"],
    ["insert ə, at most 1", "pt", "pt ptə pət əpt"],
    ["insert {i, ʔ} / C _ #", "pat", "pat pati patʔ"],
    ["change voice", "magːu", "magːu makːu"],
    ["change +voice in [-sonorant] / _ #", "bad#bat", "bad#bat bat#bat"],
    ["change voice, change continuant in {t}", "ta", "da ta ða θa"],
    ["change back in V", "puti", "puti putɯ pyti pytɯ"],
    ["change round in V", "pe", "pe pø"],
    ["change high", "pe", "pe pi"],
    ["change long in V, change nasal in V", "pa", "pa paː pã pãː"],
    ["change stress, at most 1", "patra", "patra paˈtra ˈpatra"],
    ["change place in [+nasal]", "anpa", "ampa anpa aŋpa"],
    ["change a to {e, o}", "pa", "pa pe po"],
    ["delete at most 1", "pa", "a p pa"],
    ["delete C\ngen: change voice\nat most 1", "pa", "a ba pa"],
    ["swap C V", "pat", "apt pat"],
    ["fuse [+nasal] [-sonorant]", "paŋ+pa", "pama paŋpa"],
    ["fuse a i to e", "pai", "pai pe"],
    ["syllabify", "apta", "a.pta ap.ta apt.a"],
    ["delete C, syllabify as (C) V (C)", "apta", "a.a a.pa a.ta ap.a ap.ta at.a"],
  ])("%s of %s", (gen, input, expected) => expect(outputs(gen, input)).toBe(expected));

  test("a change prefers the language's own segments", () => {
    expect(outputs("change continuant", "ta", "segments: s")).toBe("sa ta");
    expect(outputs("change back in A", "tA", "A = [+syl, +low, -round]\nsegments: æ, ɑ")).toBe(
      "tA tæ tɑ",
    );
    expect(outputs("change stress", "pa", "accents: stress")).toBe("pa pá");
  });

  test("derivations with one output and the same violations are one candidate", () => {
    expect(outputs("delete C", "atta")).toBe("aa ata atta");
    expect(outputs("delete C", "atta", "X: max / _ V")).toBe("aa ata ata atta");
  });
});

describe("against plain enumeration", () => {
  const RULES = [
    "*[-son, +voice]#",
    "*C C",
    "*[αback][-αback] on V",
    "*.V",
    "*coda",
    "*. C C",
    "*[+voice, -son] ... [+voice, -son]",
    "*C + C",
    "*# [] [] []",
    "align n right",
    "max",
    "max C / _ V",
    "max root",
    "dep",
    "dep V / _ #",
    "ident voice",
    "ident voice in onset",
    "contiguity",
    "anchor right",
    "linearity",
    "uniformity",
    "*coda & max",
    "*V V for {pa}",
  ];
  const OPERATIONS = {
    "delete C": (own) => ("ptbdn".includes(own) ? [""] : []),
    "delete V": (own) => ("iu".includes(own) ? [""] : []),
    "change voice in [-son]": (own) => [...({ p: "b", b: "p", t: "d", d: "t" }[own] ?? "")],
    "insert ə": () => [],
    "swap C V": () => [],
    "fuse n t": () => [],
  };
  const index = (...places) => `_${places.map((at) => at + 1)}`;

  /** Every derivation, as a candidate with indices, and its number of changes. */
  function enumerate(letters, operations, at = 0) {
    const gaps = operations.includes("insert ə")
      ? [
          ["", 0],
          ["ə_0", 1],
        ]
      : [["", 0]];
    if (at === letters.length) return gaps;
    const [own, next] = [letters[at], letters[at + 1] ?? "?"];
    const moves = [[own + index(at), 0, 1]];
    for (const name of operations)
      for (const made of OPERATIONS[name](own)) moves.push([made && made + index(at), 1, 1]);
    if (operations.includes("swap C V") && /[ptbdn][iu]/.test(own + next))
      moves.push([next + index(at + 1) + own + index(at), 1, 2]);
    if (operations.includes("fuse n t") && own + next === "nt")
      moves.push([`n${index(at, at + 1)}`, 1, 2]);
    return moves.flatMap(([text, cost, takes]) =>
      enumerate(letters, operations, at + takes).flatMap(([rest, more]) =>
        gaps.map(([gap, some]) => [gap + text + rest, some + cost + more]),
      ),
    );
  }

  function bestOfEachRanking(list, columns) {
    if (list.every(([, marks]) => `${marks}` === `${list[0][1]}`)) return list;
    return columns.flatMap((top) => {
      const fewest = Math.min(...list.map(([, marks]) => marks[top]));
      const left = list.filter(([, marks]) => marks[top] === fewest);
      return left.length < list.length ? bestOfEachRanking(left, columns) : [];
    });
  }

  test("mending two clusters in two ways is unbounded, but never wins", () => {
    const text = "*C C\nMax: max\nDep: dep\ngen: delete C / _ C, insert i";
    const forms = (model) =>
      generate(text, "aptakta", "contenders", model)
        .rows.map(([form]) => form)
        .sort();
    expect(forms()).toHaveLength(9);
    for (const model of ["ot", "hg"])
      expect(forms(model)).toEqual(["apitakita", "aptakta", "atata"]);
  });

  const input = fc
    .array(fc.constantFrom(..."ptbdniuiu", "nt", "+t", "#b", "#i"), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join("").replace(/^[+#]/, ""));

  test("all candidates, their violations, and the contenders among them", () => {
    fc.assert(
      fc.property(
        input,
        fc.subarray(RULES, { minLength: 2, maxLength: 7 }),
        fc.subarray(Object.keys(OPERATIONS), { minLength: 1, maxLength: 4 }),
        fc.constantFrom(1, 2, 99),
        (word, rules, operations, atMost) => {
          const text = `${rules.map((rule, at) => `K${at}: ${rule}`).join("\n")}\ngen: ${operations.join(", ")}, at most ${atMost}`;
          const {
            analysis: { counter },
            rows,
          } = generate(text, word);
          const slow = enumerate(word.replace(/[+#]/g, ""), operations)
            .filter(([, changes]) => changes <= atMost)
            .map(([form]) => [
              form.replace(/[_\d,]/g, "") || "∅",
              [...counter.count(counter.input(word, word), form)],
            ]);
          const set = (list) =>
            [
              ...new Set(list.map(([form, marks]) => `${form.replaceAll("#", "")} ${marks}`)),
            ].sort();
          expect(set(rows)).toEqual(set(slow));
          expect(rows).toHaveLength(set(slow).length);

          const bounds = (a, b) => a.every((count, at) => count <= b[at]) && `${a}` !== `${b}`;
          const unbounded = slow.filter(([, own]) => !slow.some(([, other]) => bounds(other, own)));
          expect(set(generate(text, word, "contenders").rows)).toEqual(set(unbounded));

          const ranked = bestOfEachRanking(unbounded, [...rules.keys()]);
          expect(set(generate(text, word, "contenders", "ot").rows)).toEqual(set(ranked));
          const weighted = generate(text, word, "contenders", "hg").rows;
          expect(set(weighted)).toEqual(expect.arrayContaining(set(ranked)));
          for (const weights of [
            [1, 2, 3],
            [7, 3, 1, 4],
            [2, 5],
            [1, 1, 1, 9, 2],
          ]) {
            const least = (list) =>
              Math.min(
                ...list.map(([, marks]) =>
                  marks.reduce((sum, count, at) => sum + count * weights[at % weights.length], 0),
                ),
              );
            expect(least(weighted)).toBe(least(unbounded));
          }
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});
