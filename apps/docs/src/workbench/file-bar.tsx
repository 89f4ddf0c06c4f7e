import type { VNode } from "vue";
import { Button, Select } from "../ui/controls.js";
import { chooseFiles, download } from "../ui/files.js";
import { Menu, type MenuItem } from "../ui/menu.js";
import { attempt } from "../ui/message.js";
import { stemOf, valueIn } from "../ui/text.js";
import type { Autosave } from "../work/autosave.js";
import { WORK_EXTENSION, workToJson } from "../work/file.js";
import { type Project, type ProjectState, stateOf } from "../work/project.js";
import { newWork } from "../work/work.js";
import { materials } from "./materials.js";
import type { Opener } from "./opening.js";

const ENCODINGS = ["utf-8", "utf-16", "windows-1252", "macintosh", "shift_jis", "euc-kr", "gbk"];

const STATUS = {
  kept: "Kept in this browser",
  keeping: "Keeping…",
  typing: "Typing…",
  "not kept": "Not kept",
};

interface Props {
  project: Project;
  autosave: Autosave;
  opener: Opener;
  showsKeys: boolean;
  toggleKeys(): void;
}

export function FileBar({ project, autosave, opener, showsKeys, toggleKeys }: Props): VNode {
  const { name, material } = project.state.value;
  const blank = (): ProjectState => stateOf(newWork({ material }));
  const [undo, redo] = [project.past.value.at(-1), project.future.value.at(-1)];
  const examples = opener.examples.map(({ name, work }) => ({
    label: name,
    detail: work?.material ? materials[work.material].label : work?.forms && "Defined constraints",
    pick: (): unknown => opener.openExample(name),
  }));
  const recent: MenuItem[] = autosave.recent.value.map(({ id, name, saved }) => ({
    label: name,
    detail: new Date(saved).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" }),
    pick: (): unknown => attempt(() => autosave.reopen(id)),
  }));
  const discard = (): unknown =>
    confirm(`Delete "${name}" from this browser? Saved files are not affected.`) &&
    autosave.discard(blank());
  const save = (): void => download(stemOf(name) + WORK_EXTENSION, workToJson(project.state.value));

  return (
    <div class="file-bar">
      <div class="toolbar">
        <input
          class="name"
          type="text"
          aria-label="Name of this work"
          value={name}
          onInput={(event): void => project.set({ name: valueIn(event), touched: true })}
        />
        <span class="quiet keeping">
          {opener.opening.value ? "Opening…" : STATUS[autosave.status.value]}
        </span>
      </div>
      <div class="toolbar">
        <Button
          label="Open…"
          title="Or drop a file on the page, or paste one"
          press={(): void => chooseFiles(opener.openFiles, true)}
        />
        <Menu label="Examples" items={examples} />
        <Button label="New" press={(): Promise<void> => autosave.begin(blank())} />
        <Menu
          label="Recent"
          items={[...recent, { label: "Delete the present work…", pick: discard }]}
        />
        <Button label="Save" title="Download this work as a file" press={save} />
        <Button
          label="Undo"
          title={undo && `Undo ${undo.what}`}
          disabled={!undo}
          press={project.undo}
        />
        <Button
          label="Redo"
          title={redo && `Redo ${redo.what}`}
          disabled={!redo}
          press={project.redo}
        />
        <button
          type="button"
          class="button"
          aria-pressed={showsKeys}
          onMousedown={(event): void => event.preventDefault()}
          onClick={toggleKeys}
        >
          IPA keys
        </button>
      </div>
      <Reopening project={project} opener={opener} />
    </div>
  );
}

/** Offers a workbook's other sheets, or another encoding for a text file that came out wrong. */
function Reopening({ project, opener }: { project: Project; opener: Opener }): VNode | null {
  const { upload } = project.state.value;
  if (!upload || upload.sheets.length === 1) return null;
  const { files, sheets, sheet = "", encoding = "" } = upload;
  return (
    <div class="toolbar reopening">
      {sheets.length > 1 ? (
        <Select
          label="Sheet"
          value={sheet}
          choices={sheets.map((name) => [name, name])}
          choose={(name): Promise<void> => opener.openFiles(files, { sheet: name })}
        />
      ) : (
        <Select
          label={`Encoding of ${files[0].name}`}
          value={encoding}
          choices={[["", "Automatic"], ...ENCODINGS.map((name) => [name, name] as const)]}
          choose={(name): Promise<void> => opener.openFiles(files, { encoding: name || undefined })}
        />
      )}
    </div>
  );
}
