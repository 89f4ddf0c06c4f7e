/// <reference path="./fs-native-extensions.d.ts" />
import { closeSync, fstatSync, openSync, rmSync, statSync } from "node:fs";
import { InputError } from "@harmonia/core";
import { fileError } from "../file-error.js";

/**
 * Keeps other studies from these results until this process ends. The lock is the operating
 * system's, so it holds while the process is suspended and goes when it is killed.
 */
export async function lockResults(results: string): Promise<void> {
  const path = `${results}.lock`;
  for (;;) {
    const file = open(path);
    if (await isTaken(file)) {
      throw new InputError(
        `Another study is writing ${results}. It may be suspended: let it finish, stop it, or give another --out.`,
      );
    }
    // The last holder may have deleted the file between our opening and locking it.
    if (statSync(path, { throwIfNoEntry: false })?.ino === fstatSync(file).ino) {
      if (fstatSync(file).size === 0) process.on("exit", () => rmSync(path, { force: true }));
      return;
    }
    closeSync(file);
  }
}

function open(path: string): number {
  try {
    return openSync(path, "a");
  } catch (error) {
    throw fileError("write", path, error);
  }
}

async function isTaken(file: number): Promise<boolean> {
  try {
    // Pinned: version 1.6.0 crashes Node 20 as it loads.
    const { default: system } = await import("fs-native-extensions");
    return !system.tryLock(file);
  } catch {
    // Some clusters' file systems have no locks. The journal is checked before it is used, too.
    return false;
  }
}
