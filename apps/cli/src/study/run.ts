import { rmSync } from "node:fs";
import { type Group, jobCount, type Row, summariser } from "@harmonia/simulation";
import type { Context } from "../context.js";
import { adviseOnInterrupt } from "../interrupt.js";
import type { OutputFile } from "../output/files.js";
import { progressBar } from "../output/progress.js";
import { runInOrder } from "../threads/pool.js";
import { tell } from "../watcher/watcher.js";
import { reserveResults } from "./destination.js";
import {
  appendLine,
  finishedJournal,
  type Journal,
  journalPath,
  openJournal,
  openShards,
  replay,
} from "./journal.js";
import type { Prepared } from "./prepare.js";
import { jobAt, type Shard, shardSize, WHOLE } from "./shard.js";
import type { StudyFile } from "./study-file.js";

export interface Running {
  shard: Shard;
  workers: number;
  /** The CSV to write. With one, the study keeps a journal and can resume. */
  out?: string;
}

export interface Finished {
  study: StudyFile;
  summary: Group[];
  files: OutputFile[];
  afterWriting?(): void;
}

export async function runStudy(
  context: Context,
  { file, plan: { study, data, test } }: Prepared,
  { shard, workers, out }: Running,
): Promise<Finished> {
  const resultFiles = out ? await reserveResults(context, out, file, shard) : undefined;
  const total = shardSize(shard, jobCount(file.settings));
  if (out) {
    adviseOnInterrupt(
      `The finished runs are in ${journalPath(out)}, and the same command resumes.`,
    );
  }
  const journal = out ? await openJournal(journalPath(out), file, shard) : undefined;
  const resumed = journal?.finished ?? 0;
  if (resumed > 0 && process.stderr.isTTY) tell(`Resuming after ${resumed} of ${total} runs.`);
  const summary = summariser(file.settings);
  const jobs = {
    count: total - resumed,
    at: (index: number): number => jobAt(shard, resumed + index),
  };
  const bar = progressBar("Simulating");
  let done = resumed;
  try {
    const assignment = { study, data, test, flags: file.flags };
    for await (const rows of runInOrder<number, Row[]>(assignment, jobs, workers)) {
      if (journal) appendLine(journal.path, rows);
      else rows.forEach(summary.add);
      bar.update(++done / total, `${done} of ${total} runs`);
    }
  } catch (error) {
    // An empty journal would only stand in the way of the corrected command.
    if (journal && done === 0) rmSync(journal.path);
    throw error;
  } finally {
    bar.stop();
  }
  if (!journal || !resultFiles) return { study: file, summary: summary.groups(), files: [] };
  const journals = [await finishedJournal(journal.path)];
  return {
    study: file,
    summary: await summarise(journals),
    files: resultFiles(replay(journals)),
    afterWriting(): void {
      // A shard's journal is what `--join` reads.
      if (shard.of === 1) rmSync(journal.path);
    },
  };
}

/** Puts finished shards together. Each is named by its CSV or by its journal. */
export async function joinShards(
  context: Context,
  parts: readonly string[],
  out?: string,
): Promise<Finished> {
  const paths = parts.map((part) => (part.endsWith(".journal") ? part : journalPath(part)));
  const journals = await openShards(paths);
  const [{ study }] = journals;
  const data = journals.flatMap((journal) => journal.study.inputs.map(({ path }) => path));
  for (const path of new Set([...parts, ...paths, ...data])) context.claim(path);
  const resultFiles = out ? await reserveResults(context, out, study, WHOLE) : undefined;
  return {
    study,
    summary: await summarise(journals),
    files: resultFiles?.(replay(journals)) ?? [],
  };
}

async function summarise(journals: Journal[]): Promise<Group[]> {
  const summary = summariser(journals[0].study.settings);
  for await (const rows of replay(journals)) rows.forEach(summary.add);
  return summary.groups();
}
