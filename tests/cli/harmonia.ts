import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export interface Exit {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** The built command. `HARMONIA_BIN` names another build. */
export const bin = process.env.HARMONIA_BIN ?? join(import.meta.dirname, "../../dist/harmonia.js");

/** Milliseconds to wait for a condition: a guard against hangs, however busy the machine. */
export const PATIENCE = 240_000;

export function harmonia(args: string[], input?: string | Uint8Array): Exit {
  return spawnSync(process.execPath, [bin, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
}

/** The `--json` output of a command that must succeed. */
export function harmoniaJson(args: string[]): ReturnType<typeof JSON.parse> {
  const { status, stdout, stderr } = harmonia([...args, "--json"]);
  if (status !== 0) throw new Error(`harmonia ${args.join(" ")} exited ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A folder that lasts for one test, with the given files in it. Returns a maker of paths. */
export function scratch(files: Record<string, string | Uint8Array> = {}): (name: string) => string {
  const folder = mkdtempSync(join(tmpdir(), "harmonia-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name: string): string => join(folder, name);
}
