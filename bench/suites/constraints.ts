import {
  compileAnalysis,
  generateTableaux,
  markTableaux,
  serialSteps,
} from "@harmonia/constraints";
import { createRandom, type Dataset, datasetBuilder, pattern, rankedGrammar } from "@harmonia/core";
import { addConstraints, randomIndex } from "@harmonia/core/authoring";
import { derive, findDerivations } from "@harmonia/serialism";
import { factorialTypology } from "@harmonia/typology";
import { faster, type Measure, median } from "../harness.js";

const [CONSONANTS, VOWELS] = ["ptkbdgszmnlr", "ieɑou"];
const CLASSES = Object.entries({
  C: CONSONANTS,
  V: VOWELS,
  "[-son, +voice]": "bdgz",
  "[-voice]": "ptks",
  "[+nasal]": "mn",
  "[V, +back]": "ɑou",
  "[V, +high]": "iu",
  "[C, +labial]": "pbm",
});

/** Processor time, which other work on the machine does not inflate. */
function seconds(work: () => unknown): number {
  return median(3, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
}

/** Words of consonants and vowels in turn, with a cluster after one consonant in four. */
function words(count: number, length: number): string[] {
  const random = createRandom(length);
  const any = (letters: string): string => letters[randomIndex(random, letters.length)];
  return Array.from({ length: count }, () => {
    let word = "";
    while (word.length < length) {
      word += any(CONSONANTS) + (randomIndex(random, 4) === 0 ? any(CONSONANTS) : "") + any(VOWELS);
    }
    return word.slice(0, length);
  });
}

/** Ten segments at random, so full of clusters, each of which can be mended in several ways. */
function cluttered(count: number): string[] {
  const random = createRandom(2);
  const letters = CONSONANTS + VOWELS;
  const letter = (): string => letters[randomIndex(random, letters.length)];
  return Array.from({ length: count }, () => Array.from({ length: 10 }, letter).join(""));
}

/** Each word with 19 rivals, which differ from it by one or two random edits. */
function listed(count: number): Dataset {
  const random = createRandom(1);
  const builder = datasetBuilder([]);
  const edited = (word: string): string => {
    const at = randomIndex(random, word.length);
    const letters = CONSONANTS + VOWELS;
    const put = ["", letters[randomIndex(random, letters.length)], `${word[at]}i`];
    return word.slice(0, at) + put[randomIndex(random, 3)] + word.slice(at + 1);
  };
  for (const word of words(count, 8)) {
    const candidates = new Set([word]);
    while (candidates.size < 20) candidates.add(edited(candidates.size < 10 ? word : edited(word)));
    builder.tableau(word);
    for (const surface of candidates) builder.candidate({ surface });
  }
  return builder.finish();
}

/** Thirty bans, each in the notation and as a regular expression: pairs, edges, triples and tiers. */
function bans(): [notation: string, regex: RegExp][] {
  return Array.from({ length: 30 }, (_, at) => {
    const [[a, first], [b, second]] = [CLASSES[at % 8], CLASSES[(at + (at >> 3)) % 8]];
    const shapes = [
      [`*${a} ${b}`, `[${first}][${second}]`],
      [`*${a} #`, `[${first}]$`],
      [`*${a} V ${b}`, `[${first}][${VOWELS}][${second}]`],
      [`*${a} C* ${b} V`, `[${first}][${CONSONANTS}]*[${second}][${VOWELS}]`],
      ["*[αback][-αback] on V", `[ɑou][${CONSONANTS}]*[ie]|[ie][${CONSONANTS}]*[ɑou]`],
    ];
    const [notation, regex] = shapes[at % 5];
    return [`K${at}: ${notation}`, new RegExp(regex, "u")];
  });
}

const FAITHFULNESS = ["Max: max", "Dep: dep", "Ident(voice): ident voice"];
const REPAIRS = `*VoicedCoda: *[-sonorant, +voice]#
*CC: *C C
Agree(voice): *[-sonorant, αvoice][-sonorant, -αvoice]
Agree(back): *[αback][-αback] on V
${FAITHFULNESS.join("\n")}
gen: delete C, insert ə, change voice in [-sonorant]`;

export function* measures(): Generator<Measure> {
  const data = listed(10_000);
  const lines = bans().map(([notation]) => notation);
  const mark = (given: Dataset, text: string[]): Dataset =>
    markTableaux(given, compileAnalysis(text.join("\n"))).data;
  const byRegex = (): Dataset =>
    addConstraints(
      data,
      bans().map(([, regex], at) => pattern(`K${at}`, regex)),
    );
  if (mark(data, lines).violations.join() !== byRegex().violations.join())
    throw new Error("The counts differ.");
  const bare = (): number => {
    const starts = bans().map(([, regex]) => new RegExp(`(?=${regex.source})`, "gu"));
    let total = 0;
    for (const surface of data.surfaces)
      for (const regex of starts) total += surface.match(regex)?.length ?? 0;
    return total;
  };
  const size = "10,000 words × 20 candidates × 30 constraints";
  const ours = seconds(() => mark(data, lines));
  yield faster(`marking ${size}`, ours, "pattern()", seconds(byRegex), 1);
  yield faster(`marking ${size}`, ours, "regular expressions in a bare loop", seconds(bare), 1);
  const mixed = [
    ...lines.slice(0, 22),
    ...FAITHFULNESS,
    "Max-V: max V",
    "Ident(place): ident place",
    "Ident-Onset: ident voice in onset",
    "Onset: *.V",
    "NoCoda: *C.",
  ];
  const whole = seconds(() => mark(data, mixed));
  yield faster(`marking ${size}, with faithfulness and syllables`, whole, "limit", 1, 1);
  const fourfold = listed(40_000);
  yield faster(
    "the same for 40,000 words",
    seconds(() => mark(fourfold, mixed)),
    "four times as long",
    4 * whole,
    0.8,
  );

  const contenders = (forms: string[], model: "ot" | "hg" = "hg"): number =>
    seconds(() =>
      generateTableaux(forms, compileAnalysis(REPAIRS, { forms }), {
        candidates: "contenders",
        model,
      }),
    );
  const thousand = contenders(words(1000, 10));
  yield faster("contenders for 1,000 inputs of ten segments", thousand, "limit", 2, 1);
  yield faster(
    "the same for 4,000 inputs",
    contenders(words(4000, 10)),
    "four times as long",
    4 * thousand,
    0.8,
  );
  for (const model of ["ot", "hg"] as const) {
    const task = `${model.toUpperCase()} contenders for 1,000 random strings of ten segments`;
    yield faster(task, contenders(cluttered(1000), model), "limit", 2, 1);
  }
  const forms = words(10_000, 20);
  const refusal = untilRefused("GEN would make", () =>
    generateTableaux(forms, compileAnalysis(REPAIRS, { forms })),
  );
  yield faster("refusing all candidates for 10,000 inputs of 20 segments", refusal, "limit", 1, 1);

  const clusters = cluttered(1000);
  const typology = untilRefused("more than 10,000 languages", () => {
    const analysis = compileAnalysis(REPAIRS, { forms: clusters });
    const { data } = generateTableaux(clusters, analysis, {
      candidates: "contenders",
      model: "hg",
    });
    factorialTypology(data, { model: "hg" });
  });
  const task = "HG typology of 1,000 random strings, to its limit of 10,000 languages";
  yield faster(task, typology, "limit", 5, 1);

  const [few, many] = [200, 2000].map((count) => seconds(() => deriveAndRank(words(count, 6))));
  yield faster(
    "serial derivations and their ranking, 2,000 inputs",
    many,
    "ten times 200",
    10 * few,
    0.8,
  );
}

function untilRefused(message: string, work: () => unknown): number {
  return seconds(() => {
    try {
      work();
    } catch (error) {
      if (String(error).includes(message)) return;
    }
    throw new Error("No limit was met.");
  });
}

function deriveAndRank(forms: string[]): void {
  const gen = serialSteps(compileAnalysis(REPAIRS, { forms }), forms);
  const order = "*VoicedCoda Max Dep Ident(voice) *CC Agree(voice) Agree(back)".split(" ");
  const derived = derive(gen, rankedGrammar(order.map((name) => [name])), forms);
  const observed = derived.map(({ input, output }) => ({ input, outputs: [output] }));
  if (!findDerivations(gen, observed).tableaux) throw new Error("No ranking was found.");
}
