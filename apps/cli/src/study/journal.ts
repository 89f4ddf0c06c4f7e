import { appendFileSync, createReadStream, statSync, truncateSync } from "node:fs";
import { InputError } from "@harmonia/core";
import { jobCount, type Row } from "@harmonia/simulation";
import { fileError } from "../file-error.js";
import { jobAt, type Shard, shardSize } from "./shard.js";
import { checkStudyFile, parseJson, type StudyFile, studyIdentity } from "./study-file.js";

/**
 * A journal is a line of JSON that names the study and shard, then a line of rows for each finished
 * job, in order. So its length says where to resume, and shards join by taking turns.
 */
export interface Journal {
  path: string;
  study: StudyFile;
  shard: Shard;
  /** The number of jobs that it held when it was opened. */
  finished: number;
}

export function journalPath(results: string): string {
  return `${results}.journal`;
}

/** Starts a journal, or takes up the one that an interrupted run of the same study left. */
export async function openJournal(path: string, study: StudyFile, shard: Shard): Promise<Journal> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) {
    appendLine(path, { study, shard });
    return { path, study, shard, finished: 0 };
  }
  const { bytes, ...journal } = await readJournal(path);
  const sameShard = journal.shard.index === shard.index && journal.shard.of === shard.of;
  if (!sameShard || studyIdentity(journal.study) !== studyIdentity(study)) {
    const changed = study.inputs.find((now) =>
      journal.study.inputs.some((then) => then.path === now.path && then.sha256 !== now.sha256),
    );
    const cause = changed ? `: ${changed.path} has changed` : " or shard";
    throw new InputError(
      `${path} holds the runs of another study${cause}. Give another --out, or delete it to start afresh.`,
    );
  }
  truncateSync(path, bytes);
  return journal;
}

export function appendLine(path: string, value: unknown): void {
  try {
    appendFileSync(path, `${JSON.stringify(value)}\n`);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** The journals of all the shards of one study, in order, each of them finished. */
export async function openShards(paths: string[]): Promise<Journal[]> {
  const journals: Journal[] = [];
  for (const path of new Set(paths)) journals.push(await finishedJournal(path));
  const [first] = journals;
  for (const { path, study, shard } of journals) {
    if (shard.of !== first.shard.of || studyIdentity(study) !== studyIdentity(first.study)) {
      throw new InputError(`${path} and ${first.path} are not shards of one study.`);
    }
  }
  return Array.from({ length: first.shard.of }, (_, at) => {
    const journal = journals.find(({ shard }) => shard.index === at + 1);
    if (!journal) throw new InputError(`Shard ${at + 1}/${first.shard.of} is missing.`);
    return journal;
  });
}

export async function finishedJournal(path: string): Promise<Journal> {
  const journal = await readJournal(path);
  const { study, shard, finished } = journal;
  if (finished === shardSize(shard, jobCount(study.settings))) return journal;
  const name = shard.of > 1 ? `Shard ${shard.index}/${shard.of}` : `The study in ${path}`;
  throw new InputError(`${name} has not finished. Run it again.`);
}

/** The rows of each job, a journal at a time in turn. */
export async function* replay(journals: Journal[]): AsyncGenerator<Row[]> {
  const readers = journals.map(({ path }) => wholeLines(path));
  for (const reader of readers) await reader.next();
  const jobs = journals.reduce((sum, { finished }) => sum + finished, 0);
  try {
    for (let job = 0; job < jobs; job++) {
      const turn = job % readers.length;
      yield parseJson((await readers[turn].next()).value, journals[turn].path) as Row[];
    }
  } finally {
    for (const reader of readers) await reader.return(undefined);
  }
}

/** Reads as far as the jobs are in order. The rest, as two writers would leave it, is run again. */
async function readJournal(path: string): Promise<Journal & { bytes: number }> {
  const lines = wholeLines(path);
  const header: string = (await lines.next()).value ?? "{}";
  const saved = Object(parseJson(header, path));
  const [study, shard] = [checkStudyFile(saved.study, path), saved.shard as Shard];
  let [finished, bytes] = [0, Buffer.byteLength(header) + 1];
  for await (const line of lines) {
    if (jobOf(line, study) !== jobAt(shard, finished)) break;
    finished++;
    bytes += Buffer.byteLength(line) + 1;
  }
  return { path, study, shard, finished, bytes };
}

function jobOf(line: string, { settings }: StudyFile): number | undefined {
  try {
    const [{ setting, run }]: Row[] = JSON.parse(line);
    return (setting - 1) * settings.runs + run - 1;
  } catch {
    return undefined;
  }
}

/** Unlike readline, this drops a last line with no end, which is what a kill can leave. */
async function* wholeLines(path: string): AsyncGenerator<string> {
  let rest = "";
  try {
    for await (const chunk of createReadStream(path, "utf8")) {
      const lines: string[] = chunk.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      yield* lines;
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
}
