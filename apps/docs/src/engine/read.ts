import { loadAnalysis, rewordBlocks, runAnalysis } from "@harmonia/analyses";
import { type LoadedTableaux, loadTableaux } from "@harmonia/analyses/inputs";
import { type Dataset, isInputError } from "@harmonia/core";
import { joinTableaux } from "@harmonia/core/authoring";
import { FileError, type Problem, writeTableaux } from "@harmonia/corpus";
import type { Block } from "@harmonia/report";
import { withFieldNames } from "../ui/text.js";
import { pageHost } from "./host.js";
import { type Inputs, inUtf8 } from "./inputs.js";
import type { Watcher } from "./outcome.js";

/** An error loses its fields on the way out of a worker, so problems are answered, not thrown. */
export interface Read {
  /** Missing if there is a problem or a mistake. */
  data?: Dataset;
  blocks?: Block[];
  /** The cells are a tableau as a paper prints it. */
  isTyped?: boolean;
  /** GEN has too many candidates to list, so the harmonically bounded are left out. */
  isPartial?: boolean;
  problems?: readonly Problem[];
  mistake?: Mistake;
}

/** A mistake in the constraints as typed. Lines and columns count from 1. */
export interface Mistake {
  line: number;
  column: number;
  length: number;
  reason: string;
}

export function tableauxOf(
  inputs: Inputs,
  use?: Parameters<typeof loadTableaux>[3],
): Promise<LoadedTableaux> {
  return loadTableaux(pageHost(inputs), inputs.subjects[0], inUtf8(inputs).options, use);
}

/** In Harmonic Serialism GEN makes one change at a step, so it need not reach the outputs at once. */
async function readSerially(inputs: Inputs): Promise<Read> {
  const { data, analysed } = await tableauxOf(inputs, { candidates: "none" });
  const { markTableaux } = await import("@harmonia/constraints");
  return { data: analysed ? markTableaux(data, analysed.analysis).data : data };
}

export async function read(inputs: Inputs, serially = false, tell?: Watcher): Promise<Read> {
  try {
    if (serially) return await readSerially(inputs);
    const check = await loadAnalysis("check");
    const { blocks, tableaux } = await runAnalysis(check, inUtf8(inputs), pageHost(inputs, tell));
    const { data, layout, analysed } = tableaux as LoadedTableaux;
    return {
      data,
      blocks: rewordBlocks(blocks(), withFieldNames),
      isTyped: layout === "typed",
      isPartial: analysed?.generated?.candidates === "contenders",
    };
  } catch (error) {
    if (!isInputError(error)) throw error;
    if ("line" in error) {
      const { line, column, length, reason } = error as unknown as Mistake;
      return { problems: [], mistake: { line, column, length, reason: withFieldNames(reason) } };
    }
    const problems: readonly Problem[] =
      error instanceof FileError ? error.problems : [{ cause: error.message }];
    return {
      problems: problems.map((problem) => ({
        ...problem,
        cause: withFieldNames(problem.cause),
        cure: problem.cure && withFieldNames(problem.cure),
      })),
    };
  }
}

/** Two sets of tableaux as the text of one file. */
export async function join(first: Inputs, second: Inputs): Promise<string> {
  const data = joinTableaux((await tableauxOf(first)).data, (await tableauxOf(second)).data);
  return (await writeTableaux(data, "json")).content as string;
}
