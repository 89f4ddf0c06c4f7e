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
import { fileError } from "../file-error.js";
import { tidying } from "../interrupt.js";
import { checkDestination, checkDistinct, type OutputFile } from "./files.js";

/** Writes each file beside its destination, and moves them into place only when all are whole. */
export async function stageAndReplace(
  files: OutputFile[],
  inputs: readonly string[],
): Promise<void> {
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
    checkDestination(path, inputs);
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
      for (at of files.keys()) renameSync(drafts[at], places[at]);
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
