import { createRandom, InputError } from "@harmonia/core";
import {
  comparePoets,
  corpusFromCoded,
  corpusFromScan,
  fitPoet,
  isCodedVerse,
  type PoetCorpus,
  type PoetGrammar,
  poetConstraints,
  poetTableaux,
  readCodedVerse,
  readMetricalGrammar,
  readVerse,
  scanVerse,
} from "@harmonia/metre";
import type { Block } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { loadList } from "../inputs/table.js";
import { loadText } from "../inputs/text.js";
import { isTable, loadScanOptions, loadVerse, verseOptions } from "../inputs/verse.js";
import type { Given } from "../parameters.js";
import { tableauxOutput, tableauxText } from "../shared/tableaux-output.js";
import { POETS_METHODS, poetsBlocks } from "./blocks.js";

const MOST_LISTED = 20;

export const definition = analysis({
  subject: { name: "verse", help: "a file for one poet, or for each of two", many: true },
  options: {
    ...verseOptions,
    constraints: {
      kind: "file",
      help: "metrical constraints, which add to the default ones or replace them by name",
    },
    alone: {
      kind: "flag",
      default: false,
      needs: "constraints",
      help: "use those constraints alone, without the default ones",
    },
    tableaux: {
      ...tableauxOutput,
      help: "write a tableau for each line, against its syllables in other orders",
    },
    seed: {
      kind: "number",
      default: 1,
      min: 0,
      whole: true,
      group: "Output",
      needs: "tableaux",
      help: "for those orders",
    },
  },
  main: ["metre"],
  async run({ subjects, options }, host): Promise<Outcome> {
    if (subjects.length > 2) throw new InputError("Give a file for one poet, or for each of two.");
    const constraints = await loadConstraints(host, options.constraints, options.alone);
    const notes: string[] = [];
    const corpora: PoetCorpus[] = [];
    for (const file of subjects) corpora.push(await loadCorpus(host, file, options, notes));
    const poets: PoetGrammar[] = [];
    for (const corpus of corpora) {
      poets.push(await host.watch(`Fitting ${corpus.name}`, fitPoet(corpus, constraints)));
    }
    const differences = poets.length === 2 ? comparePoets(poets[0], poets[1]) : undefined;
    notes.push(...cautions(corpora, poets));
    return {
      json: () => ({ poets, differences, notes }),
      blocks: (): Block[] => poetsBlocks(poets, differences, notes),
      methods: POETS_METHODS,
      outputs: {
        tableaux: async () =>
          tableauxText(
            await host.watch(
              "Making tableaux",
              poetTableaux(corpora, createRandom(options.seed ?? 1), constraints),
            ),
          ),
      },
    };
  },
});

async function loadConstraints(
  host: Host,
  file?: string,
  alone?: boolean,
): Promise<ReturnType<typeof poetConstraints>> {
  if (file === undefined) return poetConstraints();
  const base = { metres: [], constraints: alone ? [] : poetConstraints() };
  const { metres, constraints } = await loadText(host, file, {}, (text) =>
    readMetricalGrammar(text, base),
  );
  if (metres.length === 0) return constraints;
  throw new InputError(`${file} defines a metre. A poet's grammar takes only constraints.`);
}

async function loadCorpus(
  host: Host,
  file: string,
  options: Given<typeof verseOptions>,
  notes: string[],
): Promise<PoetCorpus> {
  const [typed, name] = isTable(file)
    ? ["", file]
    : await loadText(host, file, options, (...read) => read);
  // Coded verse between tabs is read as it stands, since its quotation marks are the poet's.
  const isSheet = isTable(file) || (isCodedVerse(typed) && !/\tjuncture *\t/i.test(typed));
  const rows = isSheet ? (await loadList(host, file)).rows : undefined;
  const text = rows?.map((cells) => cells.join("\t")).join("\n") ?? typed;
  if (isCodedVerse(text)) {
    const coded = readCodedVerse(text, name);
    if (coded.uneven.length > 0) {
      const labels = coded.uneven.slice(0, MOST_LISTED).join(", ");
      notes.push(
        `${name}: left out for having unequal numbers of stresses and junctures: line ${labels}.`,
      );
    }
    return corpusFromCoded(name, coded, options.metre);
  }
  const verse = isTable(file) ? await loadVerse(host, file, options) : readVerse(text, name);
  const scanning = scanVerse(verse, await loadScanOptions(host, options));
  return corpusFromScan(name, await host.watch(`Scanning ${name}`, scanning));
}

function cautions(corpora: readonly PoetCorpus[], poets: readonly PoetGrammar[]): string[] {
  const [first, second = first] = corpora;
  const all: [boolean, string][] = [
    [
      corpora.some(({ isCoded }) => !isCoded),
      "In plain text, stresses come from the dictionary and breaks from punctuation. Pronunciations were chosen to suit the metre, which makes a poet look a little stricter.",
    ],
    [
      first.isCoded !== second.isCoded,
      "One file is coded and the other is plain text, so a difference may be one of coding and not of poets.",
    ],
    [poets[0].metre !== poets.at(-1)?.metre, "The two poets' lines are in different metres."],
    [poets.some(({ converged }) => !converged), "A fit stopped short of the best weights."],
  ];
  return all.filter(([holds]) => holds).map(([, note]) => note);
}
