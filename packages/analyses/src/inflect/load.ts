import { type Diagnostic, InputError, isInputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import {
  createPairs,
  englishPastTense,
  type InflectionGrammar,
  inflectionOptions,
  learnInflectionInChunks,
  readPairs,
  readWugs,
  type Wug,
} from "@harmonia/learner-minimal-generalization";
import type { Chart } from "@harmonia/phonology";
import type { Host } from "../host.js";
import { naming } from "../inputs/text.js";
import { pick } from "../parameters.js";
import type { Options } from "./options.js";

export interface Loaded {
  grammar: InflectionGrammar;
  wugs: Wug[];
  notes: Diagnostic[];
}

const FOR_PAIRS = [
  "features",
  "illicit",
  "segments",
  "inputColumn",
  "outputColumn",
  "sheet",
] as const;

/** The grammar of the user's pairs, or else of English, and the wugs that are asked about. */
export async function load(
  host: Host,
  file: string | undefined,
  options: Options,
): Promise<Loaded> {
  const notes: Diagnostic[] = [];
  const note = (name: string, messages: string[]): void => {
    notes.push(
      ...messages.map((text) => ({
        kind: "reading",
        constraints: [],
        message: `${name}: ${text}`,
      })),
    );
  };
  async function cells<Read extends { assumptions: string[] }>(
    path: string,
    sheet: string | undefined,
    read: (grid: string[][]) => Read,
  ): Promise<Read> {
    const { readGrid } = await import("@harmonia/corpus");
    const { bytes, name } = await host.read(path);
    const { grid, warnings } = await readGrid(bytes, { name, sheet, encoding: options.encoding });
    const found = naming(name, () => read(grid));
    notes.push(...warnings);
    note(name, found.assumptions);
    return found;
  }

  const wugs: Wug[] = (options.wug ?? []).map((input) => ({ input }));
  const { wugs: wugFile } = options;
  if (wugFile !== undefined) {
    const listed = await host.reading(() => cells(wugFile, undefined, readWugs));
    if (listed.wugs.length === 0) throw new InputError(`${wugFile} has no stems to inflect.`);
    for (const wug of listed.wugs) wugs.push(wug);
  }
  const settings = pick(inflectionOptions, options);
  if (file === undefined) {
    const idle = FOR_PAIRS.find((name) => options[name] !== undefined);
    if (idle)
      throw new InputError(`Without a file of pairs, there is no use for ${mention(idle)}.`);
    return { grammar: await englishPastTense(settings), wugs, notes };
  }

  const columns = { input: options.inputColumn, output: options.outputColumn };
  const read = await host.reading(() =>
    cells(file, options.sheet, (grid) => readPairs(grid, columns)),
  );
  const chart = await findChart(host, file, options, note);
  const illicit = [...read.illicit, ...(options.illicit ?? [])];
  const lexicon = naming(file, () =>
    createPairs(read.pairs, { chart, illicit, segments: options.segments }),
  );
  const grammar = await host.watch("Learning rules", learnInflectionInChunks(lexicon, settings));
  return { grammar, wugs: wugs.length > 0 ? wugs : read.wugs, notes };
}

/** Albright and Hayes's program looks for a chart of the same name beside an `.in` file. */
async function findChart(
  host: Host,
  file: string,
  { features, encoding }: Options,
  note: (name: string, messages: string[]) => void,
): Promise<Chart | undefined> {
  if (features === undefined && !/\.in$/i.test(file)) return undefined;
  const { loadChart } = await import("../inputs/chart.js");
  if (features !== undefined) return loadChart(host, features, { encoding });
  const beside = file.replace(/in$/i, "fea");
  const found = await host.read(beside).catch((error: unknown) => {
    if (!isInputError(error)) throw error;
  });
  if (!found) return undefined;
  note(found.name, ["It was read as the feature chart."]);
  return loadChart(host, beside, { encoding });
}
