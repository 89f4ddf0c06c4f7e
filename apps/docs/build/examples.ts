import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadShippedCounts } from "@harmonia/comparatives";
import { isInputError } from "@harmonia/core";
import { addConstraints } from "@harmonia/core/authoring";
import { readTableaux, writeTableaux } from "@harmonia/corpus";
import { toCsv } from "@harmonia/report";
import onsetConstraints from "../../../examples/onsets/constraints.js";
import { COMPARATIVES_EXAMPLE, type Example } from "../src/examples.js";
import { repository } from "./paths.js";

const FOLDER = "examples/data";
const ONSETS = "english-onsets.txt";

/** The examples that are not tableaux, with the fields that each opens with. */
const OTHERS: Example[] = [
  {
    name: "deletion-trials.csv",
    material: "trials",
    forms: {
      reading: { input: "word", outcome: "said", columns: "suffix@deleted\nspeech=fast@kept" },
      regress: { formula: 'said == "deleted" ~ suffix + speech' },
    },
  },
  { name: "reviews.txt", material: "text" },
];

/** Publishes each file of tableaux among the examples, the onsets and the shipped comparatives. */
export async function stageExamples(
  publish: (name: string, content: string | Uint8Array) => void,
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const entry of readdirSync(join(repository, FOLDER), { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = `${FOLDER}/${entry.name}`;
    const bytes = readFileSync(join(repository, path));
    if (!(await holdsTableaux(bytes))) continue;
    publish(entry.name, bytes);
    examples.push({ name: entry.name, path });
  }
  for (const example of examples) {
    example.wugs = examples.find(({ name }) => name === example.name.replace(".", "-wugs."))?.name;
  }
  for (const { name } of OTHERS) publish(name, readFileSync(join(repository, FOLDER, name)));
  publish(ONSETS, await onsetTableau());
  const ratings = readFileSync(join(repository, "examples/onsets/ratings.csv"), "utf8");
  publish(COMPARATIVES_EXAMPLE, await shippedTable());
  return [
    ...examples,
    ...OTHERS,
    { name: ONSETS, forms: { ratings: { ratings } } },
    { name: COMPARATIVES_EXAMPLE },
  ];
}

export async function holdsTableaux(bytes: Uint8Array): Promise<boolean> {
  try {
    return (await readTableaux(bytes, { encoding: "utf-8" })).data.constraints.length > 0;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** Its constraints are code, which the workbench does not run, so their marks are written out. */
async function onsetTableau(): Promise<string | Uint8Array> {
  const { data } = await readTableaux(readFileSync(join(repository, "examples/onsets/onsets.txt")));
  return (await writeTableaux(addConstraints(data, onsetConstraints), "otsoft")).content;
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
