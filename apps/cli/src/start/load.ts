import { cacheFolder } from "../cache-folder.js";
import type * as Program from "../program.js";

// An import would also start every part that these modules otherwise load on demand.
const fs = process.getBuiltinModule("node:fs");
const { createRequire, isBuiltin } = process.getBuiltinModule("node:module");
const { dirname, join } = process.getBuiltinModule("node:path");
const { fileURLToPath } = process.getBuiltinModule("node:url");
const { Script } = process.getBuiltinModule("node:vm");

/**
 * Starts the bundled program. Compiling it takes longer than most analyses, so `keepCode` saves
 * what V8 has compiled, for the next run of the same command. Node's own compile cache is not in
 * Node 20, and leaves out the functions that are compiled when they are first called.
 */
export function loadProgram(command: string): typeof Program & { keepCode(): void } {
  const filename = join(import.meta.dirname, "program.cjs");
  // V8 checks only that its own version and the length of the source are the same.
  const { ino, ctimeMs } = fs.statSync(filename);
  const stamp = Buffer.from(`${filename} ${ino} ${ctimeMs} ${process.version} ${process.arch}\n`);
  const cachedData = readCode(command, stamp);
  const script = new Script(fs.readFileSync(filename, "latin1"), { filename, cachedData });
  const loaded = { exports: {} as typeof Program };
  script.runInThisContext()(loaded, requirePackage, importPackage, import.meta.url);
  return {
    ...loaded.exports,
    keepCode(): void {
      if (cachedData && !script.cachedDataRejected) return;
      writeCode(command, () => Buffer.concat([stamp, script.createCachedData()]));
    },
  };
}

/** Takes the build of a package that the source's `import` stands for. */
function requirePackage(name: string): unknown {
  const path = isBuiltin(name) ? name : fileURLToPath(import.meta.resolve(name));
  return createRequire(import.meta.url)(path);
}

function importPackage(name: string): Promise<unknown> {
  return import(name);
}

const codeFile = (command: string): string => join(cacheFolder("code"), command);

function readCode(command: string, stamp: Buffer): Buffer | undefined {
  try {
    const kept = fs.readFileSync(codeFile(command));
    return stamp.equals(kept.subarray(0, stamp.length)) ? kept.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

/** The file appears whole, since V8 trusts what it is given. */
function writeCode(command: string, content: () => Buffer): void {
  try {
    const path = codeFile(command);
    fs.mkdirSync(dirname(path), { recursive: true });
    const draft = `${path}.${process.pid}`;
    process.on("exit", () => fs.rmSync(draft, { force: true }));
    fs.writeFileSync(draft, content(), { flush: true });
    fs.renameSync(draft, path);
  } catch {
    // With no cache the program is compiled each time.
  }
}
