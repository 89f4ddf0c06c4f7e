import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadShippedCounts } from "@harmonia/comparatives";
import { isInputError } from "@harmonia/core";
import { readGrid, readTableaux } from "@harmonia/corpus";
import { toCsv } from "@harmonia/report";
import { COMPARATIVES_EXAMPLE, type Example } from "../src/examples.js";
import { underWugHeaders } from "../src/grid/wug-headers.js";
import { repository } from "./paths.js";

const FOLDER = "examples/data";
const bytesOf = (name: string): Buffer => readFileSync(join(repository, FOLDER, name));

async function wugsIn(name: string): Promise<string[][]> {
  return underWugHeaders((await readGrid(bytesOf(name))).grid);
}

async function analysed(analysis: string, wugs?: string): Promise<Example["work"]> {
  const forms = { reading: { constraints: `${bytesOf(analysis)}` } };
  return { forms, wugs: wugs ? await wugsIn(wugs) : [] };
}

/** What opens with each example that is more than a file of tableaux. */
async function workByExample(): Promise<Record<string, Example["work"]>> {
  const ratings = `${bytesOf("../onsets/ratings.csv")}`;
  return {
    "substitution.csv": { wugs: await wugsIn("substitution-wugs.csv") },
    "loanword-outputs.csv": await analysed("loanword-analysis.txt", "loanword-wugs.txt"),
    "loanword-counts.csv": await analysed("loanword-analysis.txt", "loanword-wugs.txt"),
    "substitution-counts.csv": await analysed("substitution-analysis.txt"),
    "harmony-counts.csv": await analysed("harmony-analysis.txt", "harmony-wugs.txt"),
    "syllable-inputs.txt": await analysed("syllable-analysis.txt"),
    "devoicing.csv": await analysed("devoicing-analysis.txt"),
    "deletion-trials.csv": {
      material: "trials",
      forms: {
        reading: { input: "word", outcome: "said", columns: "suffix@deleted\nspeech=fast@kept" },
        regress: { formula: "said == 'deleted' ~ suffix + speech" },
      },
    },
    "speakers.csv": {
      material: "trials",
      forms: {
        reading: {
          ...{ input: "word", outcome: "said", group: "speaker", columns: "suffix@deleted" },
          pattern: "NoCluster=kept\nNoGlottal=glottal",
        },
        regress: { formula: "said == 'deleted' ~ rate + suffix + (1 | speaker) + (1 | word)" },
      },
    },
    "english-onsets.txt": {
      material: "words",
      forms: { phonotactics: { ratings, formColumn: "output" } },
    },
    "harmony-words.txt": { material: "words" },
    "plurals.csv": { material: "pairs", forms: { inflect: { wug: "flank" } } },
    "orchard.txt": { material: "verse" },
    "market.txt": { material: "verse" },
    "ferry.txt": { material: "verse" },
    "reviews.txt": { material: "text" },
  };
}

/** Publishes those, each other file of tableaux among the examples, and the shipped comparatives. */
export async function stageExamples(
  publish: (name: string, content: string | Uint8Array) => void,
): Promise<Example[]> {
  const works = await workByExample();
  const examples: Example[] = [];
  for (const entry of readdirSync(join(repository, FOLDER), { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const [{ name }, bytes] = [entry, bytesOf(entry.name)];
    const isTableaux = await holdsTableaux(bytes);
    if (!isTableaux && !works[name]) continue;
    publish(name, bytes);
    examples.push({ name, path: isTableaux ? `${FOLDER}/${name}` : undefined, work: works[name] });
  }
  publish(COMPARATIVES_EXAMPLE, await shippedTable());
  return [...examples, { name: COMPARATIVES_EXAMPLE }];
}

export async function holdsTableaux(bytes: Uint8Array): Promise<boolean> {
  try {
    return (await readTableaux(bytes, { encoding: "utf-8" })).data.constraints.length > 0;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** Every row has its pronunciation, so opening the table does not fetch the dictionary. */
async function shippedTable(): Promise<string> {
  const { rows } = await loadShippedCounts();
  return toCsv({
    columns: ["adjective", "er", "more", "pronunciation"].map((header) => ({ header })),
    rows: rows.flatMap(({ adjective, er, more, pronunciation }) =>
      pronunciation ? [[adjective, er, more, pronunciation]] : [],
    ),
  });
}
