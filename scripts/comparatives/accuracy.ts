// Scores the plain-text rules against the tags of the Brown corpus, sentence by sentence.
// The rules were written looking at the odd-numbered files only; the even-numbered are held out.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createCounter, erSpellings } from "@harmonia/comparatives";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Usage: accuracy.ts BROWN");

const FORMS = ["er", "more", "plain"] as const;
type Form = (typeof FORMS)[number];
const SUPPLETIVE =
  /^(?:better|farther|further|elder|lesser|fewer|former|latter|upper|inner|outer)$/;

/** What Brown's tags say, read without the counter or its word lists. */
function taggedForms(tokens: string[][]): Record<Form, string[]> {
  const forms: Record<Form, string[]> = { er: [], more: [], plain: [] };
  tokens.forEach(([written, tag], at) => {
    const word = written.toLowerCase();
    const before = tokens[at - 1]?.join("/").toLowerCase() ?? "";
    if (/^jjr(?:-hl)?$/.test(tag) && word.endsWith("er") && !SUPPLETIVE.test(word)) {
      forms.er.push(word);
    } else if (/^jj(?:-hl)?$/.test(tag)) {
      if (/^more\/(?:ql|rbr)/.test(before)) forms.more.push(word);
      else if (!/^(?:most|less|least)\/ql/.test(before)) forms.plain.push(word);
    }
  });
  return forms;
}

const sentences = readdirSync(folder)
  .filter((file) => /^c.\d\d$/.test(file))
  .flatMap((file) =>
    readFileSync(join(folder, file), "utf8")
      .split("\n")
      .map((line) => {
        const tokens = (line.match(/\S+/g) ?? []).map((item) => item.split(/\/(?=[^/]*$)/));
        const text = tokens.map(([word]) => word).join(" ");
        return { heldOut: Number(file.slice(2)) % 2 === 0, text, truth: taggedForms(tokens) };
      }),
  );

// A table of counts holds the plain forms only of adjectives that also have a comparative.
const compared = new Set(sentences.flatMap(({ truth }) => [...truth.er, ...truth.more]));
const isCompared = (word: string): boolean =>
  [word, ...erSpellings(word)].some((form) => compared.has(form));

console.log("| Files | Form | Tokens | Precision | Recall |\n|---|---|---|---|---|");
for (const half of [false, true]) {
  const scores = FORMS.map((form) => ({ form, tagged: 0, counted: 0, both: 0 }));
  for (const { text, truth } of sentences.filter(({ heldOut }) => heldOut === half)) {
    const counter = await createCounter();
    await counter.add(text, { format: "plain" });
    for (const score of scores) {
      const scored = (word: string): boolean => score.form !== "plain" || isCompared(word);
      const wanted = truth[score.form].filter(scored);
      score.tagged += wanted.length;
      for (const row of counter.rows().filter(({ adjective }) => scored(adjective))) {
        const spellings = score.form === "er" ? erSpellings(row.adjective) : [row.adjective];
        const right = wanted.filter((word) => spellings.includes(word)).length;
        score.counted += row[score.form];
        score.both += Math.min(right, row[score.form]);
      }
    }
  }
  for (const { form, tagged, counted, both } of scores) {
    const [precision, recall] = [(both / counted).toFixed(2), (both / tagged).toFixed(2)];
    console.log(`| ${half ? "even" : "odd"} | ${form} | ${tagged} | ${precision} | ${recall} |`);
  }
}
