import type { Material } from "@harmonia/analyses";
import type { SourceOptions } from "@harmonia/corpus";
import { useData } from "vitepress";
import { type Ref, ref } from "vue";
import { askOnce } from "../engine/client.js";
import type { Example } from "../examples.js";
import { fetchExample } from "../ui/files.js";
import { attempt, message } from "../ui/message.js";
import type { Autosave } from "../work/autosave.js";
import { isWorkFile, workFromJson } from "../work/file.js";
import { type ProjectState, stateOf } from "../work/project.js";
import { isTable, type Work } from "../work/work.js";
import { useDropAndPaste } from "./drop-and-paste.js";
import { isAnalysisFile, isGrammarFile } from "./file-kinds.js";
import { materials } from "./materials.js";
import { stateFromFiles } from "./open-files.js";

export interface Opener {
  examples: Example[];
  opening: Ref<boolean>;
  /** A file is being dragged over the page. */
  hovering: Ref<boolean>;
  /** The files are taken to be of the same material as the open work. */
  openFiles(files: File[], options?: SourceOptions): Promise<void>;
  openExample(name: string, extras?: Partial<Work>): Promise<void>;
  openText(text: string, extras?: Partial<Work>): Promise<void>;
  startFrom(material: Material): Promise<void>;
}

/** Every way in: a file that is chosen or dropped, pasted text, and an example. */
export function useOpener(autosave: Autosave): Opener {
  const examples: Example[] = useData().theme.value.examples;
  const opening = ref(false);
  const present = (): Partial<Work> => ({ material: autosave.project.value?.state.value.material });
  let latest: unknown;

  async function begin(
    load: () => Promise<{ state: ProjectState; notes?: string[] } | undefined>,
  ): Promise<void> {
    [latest, opening.value] = [load, true];
    await attempt(async () => {
      const opened = await load();
      if (!opened || latest !== load) return;
      await autosave.begin(opened.state);
      if (opened.notes?.length) message.value = { text: opened.notes.join("\n") };
    });
    if (latest === load) opening.value = false;
  }

  /** A grammar is not work of its own: it goes with the open tableaux. */
  async function adoptGrammar(file: File): Promise<undefined> {
    const grammar = await askOnce((jobs) => jobs.openGrammar(file));
    autosave.project.value?.setGrammar(grammar, { from: file.name });
    autosave.project.value?.set({ tab: "weights" });
  }

  /** Nor is an analysis file. */
  async function adoptConstraints(file: File): Promise<undefined> {
    const { text } = await askOnce((jobs) => jobs.openAsText(file));
    const project = autosave.project.value;
    const fields = project?.state.value.forms.reading;
    if (fields?.constraints && !confirm(`Replace your constraints with those of ${file.name}?`))
      return;
    project?.setForm("reading", { ...fields, constraints: text });
    project?.set({ tab: "data" });
  }

  const openFiles = (files: File[], options: SourceOptions = {}): Promise<void> =>
    begin(async () => {
      const [file] = files;
      if (await isWorkFile(file))
        return { state: stateOf(workFromJson(await file.text(), file.name)) };
      if (await isGrammarFile(file)) return adoptGrammar(file);
      if (isTable(present()) && (await isAnalysisFile(file))) return adoptConstraints(file);
      return stateFromFiles(files, present(), options);
    });

  const openText = (text: string, extras = present()): Promise<void> =>
    begin(async () => {
      const opened = await stateFromFiles([new File([text], "pasted")], extras);
      // Pasted text may exist nowhere else.
      return { ...opened, state: { ...opened.state, touched: true } };
    });

  const openExample = (name: string, extras?: Partial<Work>): Promise<void> =>
    begin(async () => {
      const example = examples.find((each) => each.name === name);
      if (!example) throw new Error(`There is no example "${name}".`);
      return stateFromFiles([await fetchExample(name)], { ...example.work, ...extras });
    });

  const startFrom = (material: Material): Promise<void> => openExample(materials[material].example);

  function offerToOpen(text: string): void {
    const project = autosave.project.value;
    const pasting = project?.past.value.at(-1);
    const press = (): Promise<void> => {
      if (project?.past.value.at(-1) === pasting) project?.undo();
      return openText(text);
    };
    message.value = {
      text: "That went into one column. Is it the text of a whole file?",
      offer: { label: "Open it as a file", press },
    };
  }

  const hovering = useDropAndPaste(openFiles, openText, offerToOpen);
  return { examples, opening, hovering, openFiles, openExample, openText, startFrom };
}
