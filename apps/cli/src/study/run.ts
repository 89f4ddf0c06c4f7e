import { rmSync } from "node:fs";
import { type Group, jobCount, type Study, summariser } from "@harmonia/simulation";
import { adviseOnInterrupt } from "../interrupt.js";
import { writeFiles } from "../output/files.js";
import { progressBar } from "../output/progress.js";
import { appendLine, type Journal, journalPath, openJournal, replay } from "./journal.js";
import { runInOrder } from "./pool.js";
import type { Prepared } from "./prepare.js";
import { csvChunks } from "./results.js";
import { type Shard, shardSize } from "./shard.js";

export interface Running {
  shard: Shard;
  workers: number;
  /** The CSV to write. With one, the study keeps a journal and can resume. */
  out?: string;
}

export async function runStudy(
  { file, assignment }: Prepared,
  { shard, workers, out }: Running,
): Promise<Group[]> {
  const total = shardSize(shard, jobCount(file.settings));
  const journal = out ? await openJournal(journalPath(out), file, shard) : undefined;
  const resumed = journal?.finished ?? 0;
  if (journal) {
    adviseOnInterrupt(`The finished runs are in ${journal.path}, and the same command resumes.`);
    if (resumed > 0 && process.stderr.isTTY) {
      process.stderr.write(`Resuming after ${resumed} of ${total} runs.\n`);
    }
  }
  const summary = summariser(file.settings);
  const jobs = {
    count: total - resumed,
    at: (index: number): number => (resumed + index) * shard.of + shard.index - 1,
  };
  const bar = await progressBar("Simulating");
  let done = resumed;
  try {
    for await (const rows of runInOrder(assignment, jobs, workers)) {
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
  if (!journal) return summary.groups();
  const groups = await gather([journal], file.settings, out);
  // A shard's journal is what `--join` reads.
  if (shard.of === 1) rmSync(journal.path);
  return groups;
}

/** Summarises finished journals, and writes their rows to one sorted CSV. */
export async function gather(journals: Journal[], study: Study, out?: string): Promise<Group[]> {
  const summary = summariser(study);
  for await (const rows of replay(journals)) rows.forEach(summary.add);
  if (out) await writeFiles([{ path: out, content: csvChunks(study, replay(journals)) }], []);
  return summary.groups();
}
