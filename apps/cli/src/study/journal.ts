import { appendFileSync, createReadStream, existsSync, truncateSync } from "node:fs";
import { InputError } from "@harmonia/core";
import { jobCount, type Row } from "@harmonia/simulation";
import { fileError } from "../file-error.js";
import { type Shard, shardSize } from "./shard.js";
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
  return results.endsWith(".journal") ? results : `${results}.journal`;
}

/** Starts a journal, or takes up the one that an interrupted run of the same study left. */
export async function openJournal(path: string, study: StudyFile, shard: Shard): Promise<Journal> {
  if (!existsSync(path)) {
    appendLine(path, { study, shard });
    return { path, study, shard, finished: 0 };
  }
  const { bytes, ...journal } = await readJournal(path);
  const sameShard = journal.shard.index === shard.index && journal.shard.of === shard.of;
  if (!sameShard || studyIdentity(journal.study) !== studyIdentity(study)) {
    throw new InputError(
      `${path} holds the runs of another study or shard. Give another --out, or delete it to start afresh.`,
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
  for (const path of new Set(paths)) journals.push(await readJournal(path));
  const [first] = journals;
  for (const { path, study, shard, finished } of journals) {
    if (shard.of !== first.shard.of || studyIdentity(study) !== studyIdentity(first.study)) {
      throw new InputError(`${path} and ${first.path} are not shards of one study.`);
    }
    if (finished !== shardSize(shard, jobCount(study.settings))) {
      throw new InputError(`Shard ${shard.index}/${shard.of} has not finished. Run it again.`);
    }
  }
  return Array.from({ length: first.shard.of }, (_, at) => {
    const journal = journals.find(({ shard }) => shard.index === at + 1);
    if (!journal) throw new InputError(`Shard ${at + 1}/${first.shard.of} is missing.`);
    return journal;
  });
}

/** The rows of each job, a journal at a time in turn. */
export async function* replay(journals: Journal[]): AsyncGenerator<Row[]> {
  const readers = journals.map(({ path }) => wholeLines(path));
  for (const reader of readers) await reader.next();
  for (let turn = 0; ; turn = (turn + 1) % readers.length) {
    const { done, value } = await readers[turn].next();
    if (done) return;
    yield parseJson(value, journals[turn].path) as Row[];
  }
}

async function readJournal(path: string): Promise<Journal & { bytes: number }> {
  let header = "{}";
  let [lines, bytes] = [0, 0];
  for await (const line of wholeLines(path)) {
    if (lines++ === 0) header = line;
    bytes += Buffer.byteLength(line) + 1;
  }
  const { study, shard } = Object(parseJson(header, path));
  return { path, study: checkStudyFile(study, path), shard, finished: lines - 1, bytes };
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
