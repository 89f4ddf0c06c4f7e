import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createCounter } from "./counter.js";

/** The comparatives of a text, as "tall-er" and "more tall". */
async function found(text: string | string[], format?: "plain" | "tagged" | "conllu") {
  const counter = await createCounter();
  await counter.add(text, { format });
  return counter
    .rows()
    .flatMap(({ adjective, er, more }) => [
      ...Array(er).fill(`${adjective}-er`),
      ...Array(more).fill(`more ${adjective}`),
    ])
    .sort();
}

describe("plain text", () => {
  it.each([
    ["A nicer, bigger, happier and drier place.", "big-er dry-er happy-er nice-er"],
    ["TALLER than you. Taller still, and more\nbeautiful.", "more beautiful tall-er tall-er"],
    ["After a number of years the matter was the owner's.", ""],
    ["She said later that it no longer ran faster.", ""],
    ["A later edition with a longer preface was closer to the truth.", "close-er late-er long-er"],
    ["The stranger met the cleaner.", ""],
    ["It is stranger than fiction, and the air is cleaner.", "clean-er strange-er"],
    ["They will lower the rate to a lower level.", "low-er"],
    ["It sank lower and lower, rose higher, and hung lower down.", ""],
    ["They mean to lower it. The lower the price, the lower classes say.", "low-er low-er"],
    ["The wall grew higher and higher, to a point higher than ours.", "high-er high-er high-er"],
    ["Faster and faster came the horses, with no deeper purpose.", "deep-er"],
    ["He was no stranger to the little stranger.", ""],
    ["It is more fun, so we have more fun.", "more fun"],
    ["He had no more urgent business than this.", "more urgent"],
    ["A sharper and more decided tone.", "more decided sharp-er"],
    ["Two more young people came. There is no more hot water.", ""],
    ["It is no more difficult, and at once more useful.", "more difficult more useful"],
    ["We need more light.", ""],
    ["It is better, or worse, or further off, and more funnier.", ""],
    ["He saw Mrs. Meeker in Greater London.", ""],
    ["Brasher smiled. Brasher is here. Higher prices came.", "high-er"],
    ["I want more. Happy people don’t.", ""],
    ["It’s _more_ common.", "more common"],
  ])("%s", async (text, expected) => {
    expect((await found(text)).join(" ")).toBe(expected);
  });

  it("counts plain forms and words, but not superlatives", async () => {
    const counter = await createCounter();
    await counter.add("A happy, happy man was the most happy, or happiest, and is happier now.");
    expect(counter.rows()).toContainEqual({ adjective: "happy", er: 1, more: 0, plain: 2 });
    expect(counter.words()).toBe(14);
  });
});

it("counts near as an adjective, and not as a preposition", async () => {
  const counter = await createCounter();
  await counter.add("In the near future we shall live near Rye, which is nearer.");
  expect(counter.rows()).toContainEqual({ adjective: "near", er: 1, more: 0, plain: 1 });
});

describe("tagged text", () => {
  it.each([
    "more_RBR able_JJ ,_, more_JJR young_JJ men_NNS ran_VBD faster_RBR and_CC taller_JJR",
    "more/ql able/jj ,/, more/ap young/jj Greater/jjr-tl faster/rbr taller/jjr",
    "more_AV0 able_AJ0 more_DT0 young_AJ0 better_AJC taller_AJC",
    "more_RGR able_JJ more_DAR young_JJ more_RGR funnier_JJR taller_JJR",
    "more_RGR able_JK to_TO go_VVI taller_JJR",
    "more_ADV able_ADJ more_ADJ young_ADJ faster_ADV taller_ADJ",
  ])("%s", async (text) => {
    expect(await found(text)).toEqual(["more able", "tall-er"]);
  });
});

describe("CoNLL-U", () => {
  const line = (id: string, row: string) => `${id}\t${row.replaceAll(" ", "\t")}\t0\tdep\t_\t_`;
  const text = [
    "# text = more able, if taller",
    line("1-2", "It's _ _ _ _"),
    line("1", "Blorkier blorky ADJ _ Degree=Cmp"),
    line("2", "Greater great ADJ NNP Degree=Cmp"),
    line("3", "more more ADV RBR _"),
    line("4", "able able ADJ JJ Degree=Pos"),
    line("4.1", "taller tall ADJ JJR Degree=Cmp"),
    line("5", "more more ADV RBR _"),
    "",
    line("1", "Tall tall ADJ JJ Degree=Pos"),
  ];

  it.each(["\n", "\r\n"])("uses lemmas, and keeps sentences apart (%j)", async (end) => {
    expect(await found(text.join(end))).toEqual(["blorky-er", "more able"]);
  });

  it("refuses a line whose tabs are lost", async () => {
    await expect(found("1 taller tall ADJ JJR", "conllu")).rejects.toThrow(/ten fields/);
  });
});

it("loses nothing where a long text is cut, by its caller or into blocks", async () => {
  const sentence = "It is more common to run faster in a later race, but two more young men did. ";
  const text = sentence.repeat(1500);
  const expected = [...Array(1500).fill("late-er"), ...Array(1500).fill("more common")];
  await fc.assert(
    fc.asyncProperty(
      fc.nat(sentence.length),
      fc.integer({ min: 1, max: 50_000 }),
      async (shift, size) => {
        const chunks = (" ".repeat(shift) + text).match(new RegExp(`.{1,${size}}`, "g")) ?? [];
        expect(await found([...chunks])).toEqual(expected);
      },
    ),
    { numRuns: 25 },
  );
});
