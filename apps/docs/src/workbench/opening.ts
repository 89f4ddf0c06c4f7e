import type { SourceOptions } from "@harmonia/corpus";
import { useEventListener } from "@vueuse/core";
import { useData } from "vitepress";
import { type Ref, ref, shallowRef } from "vue";
import { askOnce } from "../engine/client.js";
import type { Example } from "../examples.js";
import { unpack } from "../grid/packed.js";
import { attempt, fetchExample, message } from "../ui/files.js";
import { flagsOf } from "../ui/options.js";
import { papersOf } from "../work/desk.js";
import { isWorkFile, workFromJson } from "../work/file.js";
import type { Keeper } from "../work/keeper.js";
import { newWork, type Work } from "../work/work.js";

/** The latest file, which may be opened again at another sheet or in another encoding. */
export interface Upload extends Pick<SourceOptions, "sheet" | "encoding"> {
  files: File[];
  sheets: string[];
  /** Of the work that it became, if it could be read. */
  edition?: string;
}

export interface Opener {
  examples: Example[];
  upload: Ref<Upload | undefined>;
  opening: Ref<boolean>;
  /** A file is being dragged over the page. */
  hovering: Ref<boolean>;
  openFiles(files: File[], options?: SourceOptions): Promise<void>;
  openExample(name: string): Promise<void>;
  openText(text: string): Promise<void>;
}

const PASTED = "pasted";

/** Every way in: a file that is chosen or dropped, pasted text, and an example. */
export function useOpener(keeper: Keeper): Opener {
  const examples: Example[] = useData().theme.value.examples;
  const [upload, opening, hovering] = [shallowRef<Upload>(), ref(false), ref(false)];
  let latest: unknown;

  /** `path` is what a command line calls the file, if it can name it. */
  async function open(
    files: File[],
    path?: string,
    options: SourceOptions = {},
    extras?: Partial<Work>,
  ): Promise<void> {
    const [{ name }, second] = files;
    latest = files;
    if (await isWorkFile(files[0])) {
      upload.value = undefined;
      return keeper.begin(papersOf(workFromJson(await files[0].text(), name)));
    }
    if (await isGrammarFile(files[0])) return adopt(files[0]);
    upload.value = path === name ? { files, sheets: [], ...options } : undefined;
    // Our own text is UTF-8, and saying so spares fetching the detector of encodings.
    const known = path === name ? options : { encoding: "utf-8" };
    const opened = await askOnce((jobs) => jobs.open(files, known));
    if (latest !== files) return;
    const { grid, separator, grammar, sheet, sheets, notes } = opened;
    const flags = flagsOf({
      pairs: second?.name,
      sheet: options.sheet,
      encoding: options.encoding,
    });
    const work = newWork({ ...extras, name, grid: unpack(grid), separator, grammar });
    const papers = papersOf(work, path === undefined ? undefined : [path, ...flags]);
    // Pasted text may exist nowhere else.
    await keeper.begin({ ...papers, touched: name === PASTED });
    upload.value &&= { ...upload.value, sheet, sheets, edition: papers.edition };
    if (notes.length > 0) message.value = { text: notes.join("\n") };
  }

  /** A grammar is not work of its own: it goes with the tableaux on the desk. */
  async function adopt(file: File): Promise<void> {
    const grammar = await askOnce((jobs) => jobs.openGrammar(file));
    keeper.desk.value?.edit({ grammar }, `the weights from ${file.name}`);
    keeper.desk.value?.set({ tab: "weights" });
  }

  async function waitFor(action: () => Promise<void>): Promise<void> {
    opening.value = true;
    await attempt(action);
    opening.value = false;
  }

  const openFiles = (files: File[], options?: SourceOptions): Promise<void> =>
    waitFor(() => open(files, files[0].name, options));
  const openText = (text: string): Promise<void> => waitFor(() => open([new File([text], PASTED)]));
  const openExample = (name: string): Promise<void> =>
    waitFor(async () => {
      const example = examples.find((each) => each.name === name);
      if (!example) throw new Error(`There is no example "${name}".`);
      await open([await fetchExample(name)], example.path, {}, await extrasOf(example));
    });

  useEventListener(["dragover", "dragleave", "drop"], (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hovering.value = event.type === "dragover";
    const { files } = event.dataTransfer;
    if (event.type === "drop" && files.length > 0) void openFiles([...files]);
  });

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    const field = (event.target as Element).closest("input, textarea");
    const isWholeFile = field
      ? field.closest(".sheet") && isFileText(text)
      : text.includes("\n") || files[0];
    if (!isWholeFile) return;
    event.preventDefault();
    event.stopPropagation();
    // A spreadsheet puts a picture of the cells beside their text.
    void (text.includes("\n") || !files[0] ? openText(text) : openFiles(files));
  }
  useEventListener("paste", onPaste, { capture: true });

  return { examples, upload, opening, hovering, openFiles, openExample, openText };
}

async function extrasOf({ wugs, ratings }: Example): Promise<Partial<Work>> {
  const extras: Partial<Work> = {};
  if (ratings) extras.forms = { ratings: { ratings: await (await fetchExample(ratings)).text() } };
  if (wugs) {
    const file = await fetchExample(wugs);
    extras.wugs = await askOnce((jobs) => jobs.openAsDataFrame(file));
  }
  return extras;
}

/** Lines of CSV or a Praat file would make no sense as a column of cells. */
function isFileText(text: string): boolean {
  const isCsv =
    !text.includes("\t") &&
    /^(?:(?:[^,;\n]*[,;]){2}.*\r?\n?){2}/.test(text.slice(0, 2000)) &&
    text.trim().includes("\n");
  return isCsv || text.includes('"ooTextFile"');
}

async function isGrammarFile(file: File): Promise<boolean> {
  const start = await file.slice(0, 1024).text();
  return (
    /^\s*\{/.test(start) && /"model"\s*:/.test(start) && /"(?:weights|strata)"\s*:/.test(start)
  );
}
