import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "@harmonia/core";
import { fileError } from "../file-error.js";
import { tidying } from "../interrupt.js";
import { checkDestination, checkDistinct, type OutputFile, type Permissions } from "./files.js";
import { checksum, isAsWritten, noteWritten } from "./written.js";

type Target = Pick<OutputFile, "path" | "source">;

function isNamed({ path, source }: Target, { named }: Permissions): boolean {
  return source === undefined && named.includes(path);
}

/**
 * A file is replaced only if the user asked for that, or if nothing of theirs goes with it: it is
 * Harmonia's own earlier result, unchanged, or its checksum is `newSum` already.
 */
export async function checkReplaceable(
  file: Target,
  permissions: Permissions,
  newSum?: string,
): Promise<void> {
  const { path, source } = file;
  checkDestination(path, permissions.inputs);
  if (!existsSync(path) || permissions.replace || isNamed(file, permissions)) return;
  if (await isAsWritten(realpathSync(path), source)) return;
  if (newSum !== undefined && newSum === (await checksum(path))) return;
  throw new InputError(
    `${path} exists, and what it holds would be lost. Pick another name, or add --replace.`,
  );
}

/** Every file appears whole, or none does: each is drafted beside its destination, then moved. */
export async function writeFiles(files: OutputFile[], permissions: Permissions): Promise<void> {
  const drafts: string[] = [];
  const newFolders: string[] = [];

  function makeFolders(folder: string): void {
    if (existsSync(folder)) return;
    makeFolders(dirname(folder));
    mkdirSync(folder, { recursive: true });
    newFolders.unshift(folder);
  }

  function destination({ path, makeFolder }: OutputFile): string {
    if (makeFolder) makeFolders(dirname(path));
    checkDestination(path, permissions.inputs);
    // A link keeps pointing at the file.
    return existsSync(path)
      ? realpathSync(path)
      : join(realpathSync(dirname(path)), basename(path));
  }

  async function work(): Promise<void> {
    const paths = files.map(({ path }) => path);
    let at = 0;
    try {
      const places: string[] = [];
      for (at of files.keys()) places.push(destination(files[at]));
      checkDistinct(paths, places);
      for (at of files.keys()) {
        const draft = join(dirname(places[at]), `.harmonia-${process.pid}-${Date.now()}-${at}.tmp`);
        drafts.push(draft);
        // Made at once and never again, so that no write under way can bring it back once tidied.
        writeFileSync(draft, "", { flag: "wx" });
        if (existsSync(places[at])) chmodSync(draft, statSync(places[at]).mode);
        await writeFile(draft, files[at].content, { flag: "r+", flush: true });
      }
      const sums = new Map<number, string>();
      for (at of files.keys()) {
        if (!isNamed(files[at], permissions)) sums.set(at, await checksum(drafts[at]));
        await checkReplaceable(files[at], permissions, sums.get(at));
      }
      for (at of files.keys()) renameSync(drafts[at], places[at]);
      for (const [each, sum] of sums) noteWritten(places[each], files[each].source, sum);
    } catch (error) {
      throw error instanceof Error && "errno" in error
        ? fileError("write", paths[at], error)
        : error;
    }
  }

  await tidying(work, () => {
    for (const draft of drafts) rmSync(draft, { force: true });
    for (const folder of newFolders) if (readdirSync(folder).length === 0) rmdirSync(folder);
  });
}
