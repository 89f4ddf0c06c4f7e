// What the scripts that open reports in other programs have in common.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Report, reportFiles } from "../apps/cli/src/output/report.js";
import { writeFiles } from "../apps/cli/src/output/staging.js";

/** Moves to the folder that the command line names, or else to a new one. */
export function enterFolder(): string {
  const folder = process.argv[2] ?? mkdtempSync(join(tmpdir(), "harmonia-reports-"));
  mkdirSync(folder, { recursive: true });
  process.chdir(folder);
  return folder;
}

export async function writeReport(path: string, report: Report): Promise<void> {
  await writeFiles(await reportFiles(path, report), { inputs: [], named: [], replace: true });
}

/** What a program prints. Throws if it fails. */
export function run(program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return stdout;
  assert.fail(`${program} failed: ${error?.message ?? (stdout + stderr).slice(-1000)}`);
}
