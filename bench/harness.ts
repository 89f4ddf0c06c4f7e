import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Harmonia beside a peer or a stated limit, both measured in this run. */
export interface Measure {
  task: string;
  ours: string;
  peer: string;
  /** How many times better Harmonia is than the peer or the limit. */
  ratio: number;
  target: number;
}

export const root = join(import.meta.dirname, "..");
export const bin = process.env.HARMONIA_BIN ?? join(root, "dist/harmonia.js");
export const cache = join(root, "node_modules/.cache/bench");

/** The command line of a script in baselines/. Debian's Python is the one with SciPy. */
export function baseline(script: string, ...args: (string | number)[]): string[] {
  const interpreter = script.endsWith(".R") ? "Rscript" : "/usr/bin/python3";
  return [interpreter, join(root, "bench/baselines", script), ...args.map(String)];
}

/** The path of a file from make_tableaux.py, made on first use. */
export function generated(...shape: (string | number)[]): string {
  const path = join(cache, `${shape.join("-")}.txt`);
  if (!existsSync(path)) {
    mkdirSync(cache, { recursive: true });
    const [python, ...args] = baseline("make_tableaux.py", ...shape);
    writeFileSync(`${path}.${process.pid}`, execFileSync(python, args, { maxBuffer: 2 ** 30 }));
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}

export interface Timed {
  stdout: string;
  seconds: number;
  /** On all threads, user and system. */
  cpuSeconds: number;
  megabytes: number;
}

/** Runs a fresh process under GNU time, for its time and peak memory. */
export function timed(command: string[]): Timed {
  // These settings hold OpenBLAS to an older kernel, which would flatter us.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _size, ...env } = process.env;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync("/usr/bin/time", ["-f", "%M %U %S", ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
  const [kilobytes, user, system] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { stdout, seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
}

export function timedHarmonia(...args: (string | number)[]): Timed {
  return timed([process.execPath, bin, ...args.map(String)]);
}

export function median(times: number, measure: () => number): number {
  return Array.from({ length: times }, measure).sort((a, b) => a - b)[times >> 1];
}

/** Our seconds beside a peer's, or beside a limit. */
export function faster(
  task: string,
  ours: number,
  peer: string,
  theirs: number,
  target: number,
): Measure {
  const show = (seconds: number): string => `${Number(seconds.toPrecision(3))} s`;
  return { task, ours: show(ours), peer: `${peer} ${show(theirs)}`, ratio: theirs / ours, target };
}

export function withinMemory(task: string, megabytes: number, limit: number): Measure {
  const ours = `${megabytes.toFixed(0)} MB`;
  return { task, ours, peer: `limit ${limit} MB`, ratio: limit / megabytes, target: 1 };
}
