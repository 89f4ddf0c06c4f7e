import {
  assumptionsOf,
  formsOf,
  type Generated,
  type GenerateOptions,
  generateInChunks,
  markInChunks,
  probabilityAtLimit,
} from "@harmonia/constraints";
import {
  type Dataset,
  type Diagnostic,
  datasetSize,
  type Grammar,
  InputError,
} from "@harmonia/core";
import { counted, hasUrs, listNames } from "@harmonia/core/authoring";
import type { Host } from "../host.js";
import type { AnalysisSource } from "./analysis-file.js";
import type { LoadedTableaux } from "./loaded.js";

/** What each kind of command needs of GEN. */
const NEEDS = {
  all: { candidates: "all" },
  ot: { candidates: "contenders", model: "ot" },
  hg: { candidates: "contenders", model: "hg" },
  either: { candidates: "either" },
  "either-ot": { candidates: "either", model: "ot" },
} satisfies Record<string, GenerateOptions>;

/** With `none`, the command runs GEN itself. */
export type Candidates = keyof typeof NEEDS | "none";

/** Counts the violations of listed candidates, or has GEN make the candidates too. */
export async function applyAnalysis(
  host: Host,
  name: string,
  source: AnalysisSource,
  reading: LoadedTableaux,
  candidates: Candidates,
): Promise<LoadedTableaux> {
  const listed = reading.data;
  const isBare = reading.layout === "inputs";
  if (isBare && !source.hasGen) {
    throw new InputError(
      `${name} lists inputs but no candidates. List them in a column headed "output", or add a line such as "gen: delete C, insert ə" to the analysis.`,
    );
  }
  const given = isBare ? listed.words : listed;
  const analysis = source.compile(formsOf(given));
  const own = listed.constraints.filter((each) => !source.names.includes(each));
  const obstacle =
    own.length > 0
      ? `the file has counts of ${listNames(own, 3)}, which the analysis does not define`
      : hasUrs(listed) && "the candidates have underlying forms of their own";
  // With GEN, one listed output is no sign of a mistake.
  const notes = reading.notes.filter(
    ({ kind }) => kind !== "single-candidate" || !source.hasGen || obstacle,
  );
  const note = (kind: string, message: string): number =>
    notes.push({ kind, constraints: [], message });
  let [data, generated]: [Dataset, Generated?] = [listed];
  if (!source.hasGen || obstacle || listed.constraints.length > 0) {
    const marked = await host.watch("Counting violations", markInChunks(listed, analysis));
    data = marked.data;
    notes.push(...marked.diagnostics);
  }
  if (source.hasGen && obstacle) {
    if (candidates === "none")
      throw new InputError(`GEN cannot be run on ${name}, because ${obstacle}.`);
    note("gen-unused", `Only the listed candidates are used, and not GEN's, because ${obstacle}.`);
  } else if (source.hasGen && candidates !== "none") {
    generated = await host.watch(
      "Making candidates",
      generateInChunks(given, analysis, NEEDS[candidates]),
    );
    data = generated.data;
  }

  const { assumptions, warnings } = assumptionsOf(analysis, listed.words);
  if (generated) {
    const what =
      generated.candidates === "all"
        ? "candidates"
        : "candidates, leaving out those that are harmonically bounded";
    assumptions.push(
      `With GEN, the tableaux have ${counted(datasetSize(data).candidates, "candidate", what)}.`,
    );
    if (generated.atMost !== undefined)
      assumptions.push(
        `Candidates with more than ${counted(generated.atMost, "change")} are left out.`,
      );
    if (generated.candidates === "contenders" && candidates === "all") {
      note(
        "contenders-only",
        "GEN gives contenders only, so a model that lets bounded candidates surface, as MaxEnt does, is missing them.",
      );
    }
  }
  const notesOn = (grammar: Grammar): Diagnostic[] => {
    const atLimit = generated?.candidates === "all" && probabilityAtLimit(generated, grammar);
    return atLimit ? [atLimit] : [];
  };
  return {
    ...reading,
    data,
    analysed: { analysis, listed: generated ? listed : data, generated, notesOn },
    assumptions: [...reading.assumptions, ...assumptions],
    notes: [...notes, ...warnings],
  };
}
