import type { VNode } from "vue";
import { Button, Select } from "../ui/controls.js";
import { attempt, chooseFiles, download } from "../ui/files.js";
import { Menu, type MenuItem } from "../ui/menu.js";
import { stemOf, valueIn } from "../ui/text.js";
import { type Desk, papersOf } from "../work/desk.js";
import { WORK_EXTENSION, workToJson } from "../work/file.js";
import type { Keeper } from "../work/keeper.js";
import { newWork } from "../work/work.js";
import type { Opener } from "./opening.js";

const ENCODINGS = ["utf-8", "utf-16", "windows-1252", "macintosh", "shift_jis", "euc-kr", "gbk"];

export function FileBar({
  desk,
  keeper,
  opener,
}: {
  desk: Desk;
  keeper: Keeper;
  opener: Opener;
}): VNode {
  const { name } = desk.papers.value;
  const [undo, redo] = [desk.past.value.at(-1), desk.future.value.at(-1)];
  const examples = opener.examples.map(({ name }) => ({
    label: name,
    pick: (): unknown => opener.openExample(name),
  }));
  const recent: MenuItem[] = keeper.recent.value.map(({ id, name, saved }) => ({
    label: name,
    detail: new Date(saved).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" }),
    pick: (): unknown => attempt(() => keeper.reopen(id)),
  }));
  const discard = (): unknown =>
    confirm(`Delete "${name}" from this browser? Saved files are not affected.`) &&
    keeper.discard(papersOf(newWork()));
  const save = (): void => download(stemOf(name) + WORK_EXTENSION, workToJson(desk.papers.value));
  const kept = keeper.busy.value ? "Keeping…" : "Kept in this browser";

  return (
    <div class="file-bar">
      <div class="toolbar">
        <input
          class="name"
          type="text"
          aria-label="Name of this work"
          value={name}
          onInput={(event): void => desk.set({ name: valueIn(event), touched: true })}
        />
        <span class="quiet">
          {opener.opening.value ? "Opening…" : keeper.failure.value ? "" : kept}
        </span>
      </div>
      <div class="toolbar">
        <Button
          label="Open…"
          title="Or drop a file on the page, or paste one"
          press={(): void => chooseFiles(opener.openFiles, true)}
        />
        <Menu label="Examples" items={examples} />
        <Button label="New" press={(): Promise<void> => keeper.begin(papersOf(newWork()))} />
        <Menu
          label="Recent"
          items={[...recent, { label: "Delete the present work…", pick: discard }]}
        />
        <Button label="Save" title="Download this work as a file" press={save} />
        <Button
          label="Undo"
          title={undo && `Undo ${undo.what}`}
          disabled={!undo}
          press={desk.undo}
        />
        <Button
          label="Redo"
          title={redo && `Redo ${redo.what}`}
          disabled={!redo}
          press={desk.redo}
        />
      </div>
      <Reopening desk={desk} opener={opener} />
    </div>
  );
}

/** Offers a workbook's other sheets, or another encoding for a text file that came out wrong. */
function Reopening({ desk, opener }: { desk: Desk; opener: Opener }): VNode | null {
  const upload = opener.upload.value;
  if (!upload || opener.opening.value) return null;
  const { files, sheets, sheet = "", encoding = "", edition } = upload;
  const { tab, edition: present } = desk.papers.value;
  if (sheets.length === 1 || tab !== "data" || (edition ?? present) !== present) return null;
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
