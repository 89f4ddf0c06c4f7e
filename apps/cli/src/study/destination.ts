import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { rowsToCsv } from "@harmonia/analyses/simulate";
import { isInputError } from "@harmonia/core";
import type { Row, Study } from "@harmonia/simulation";
import type { Context } from "../context.js";
import { createContext } from "../context.js";
import type { OutputFile } from "../output/files.js";
import { checkReplaceable } from "../output/staging.js";
import { lockResults } from "./lock.js";
import type { Shard } from "./shard.js";
import { loadStudyFile, type StudyFile, studyFileText, studyIdentity } from "./study-file.js";

/**
 * Locks the results of a study, and refuses at once if they would take the place of another's.
 * Returns a maker of the files: the CSV, and the study beside it.
 */
export async function reserveResults(
  context: Context,
  out: string,
  study: StudyFile,
  shard: Shard,
): Promise<(jobs: AsyncIterable<Row[]>) => OutputFile[]> {
  await lockResults(out);
  const identity = studyIdentity(study);
  const rows = { path: out, source: `${shard.index}/${shard.of} of ${identity}` };
  const saved = { path: `${out.replace(/\.csv$/i, "")}.study.json`, source: identity };
  const isSaved =
    context.inputs.some((input) => resolve(input) === resolve(saved.path)) ||
    (await describes(saved.path, identity));
  // A study gives the same rows each time, so whether they differ is best seen when they are written.
  if (!isSaved) for (const file of [saved, rows]) await checkReplaceable(file, context);
  return (jobs: AsyncIterable<Row[]>): OutputFile[] => [
    { ...rows, content: csvChunks(study.settings, jobs) },
    ...(isSaved ? [] : [{ ...saved, content: studyFileText(study, saved.path) }]),
  ];
}

async function describes(path: string, identity: string): Promise<boolean> {
  if (!existsSync(path)) return false;
  try {
    // A context of its own, since the file is not one of the study's inputs.
    return studyIdentity(await loadStudyFile(createContext(), path)) === identity;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** The tidy CSV, a job at a time. */
async function* csvChunks(study: Study, jobs: AsyncIterable<Row[]>): AsyncGenerator<string> {
  let header = true;
  for await (const rows of jobs) {
    yield rowsToCsv(study, rows, header);
    header = false;
  }
}
