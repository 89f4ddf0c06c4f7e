import { createStore, getMany, keys, promisifyRequest } from "idb-keyval";
import { type PackedGrid, pack, unpack } from "../grid/packed.js";
import type { ProjectState } from "./project.js";

type Part = keyof ProjectState;

/** What the list of recent work shows. */
export interface Label {
  id: string;
  name: string;
  saved: number;
  /** New at each write of a part, which tells a tab what another has written. */
  revisions?: Partial<Record<Part, string>>;
}

/**
 * A record for each, so that dragging a weight does not write the cells again. True for what the
 * user has made: two tabs that change such a part at once conflict. For the rest, the later wins.
 */
const IS_AUTHORED: Record<Part, boolean> = {
  name: true,
  material: true,
  grid: true,
  separator: true,
  text: true,
  warnings: false,
  wugs: true,
  grammar: true,
  origin: false,
  forms: true,
  source: false,
  upload: false,
  touched: false,
  results: false,
  tab: false,
};
const PARTS = Object.keys(IS_AUTHORED) as Part[];

const store = createStore("harmonia-workbench-1", "parts");
const labelKey = (id: string): string => `label ${id}`;
const partKey = (id: string, part: Part): string => `${id} ${part}`;

/** The newest first. */
export async function recentWork(): Promise<Label[]> {
  const labels = (await keys<string>(store)).filter((key) => key.startsWith(labelKey("")));
  const found = await getMany<Label>(labels, store);
  return found.filter((label) => label !== undefined).sort((a, b) => b.saved - a.saved);
}

/** A project as this tab last saw it in storage. */
export interface Stored {
  label: Label;
  state: ProjectState;
}

export type Synced =
  /** `theirs` is what other tabs had changed. */
  | { outcome: "kept"; stored: Stored; theirs: Partial<ProjectState>; wrote: boolean }
  /** Nothing was written. */
  | { outcome: "conflict" | "deleted" };

/** Writes what this tab has changed since `base`, and reads what others have, in one transaction. */
export function synchronise(state: ProjectState, base?: Stored): Promise<Synced> {
  const id = base?.label.id ?? uniqueId();
  const ours = PARTS.filter((part) => !base || state[part] !== base.state[part]);
  return store("readwrite", async (records): Promise<Synced> => {
    const found = await promisifyRequest<Label | undefined>(records.get(labelKey(id)));
    if (base && !found) return { outcome: "deleted" };
    const changed = PARTS.filter(
      (part) => found?.revisions?.[part] !== base?.label.revisions?.[part],
    );
    if (changed.some((part) => IS_AUTHORED[part] && ours.includes(part)))
      return { outcome: "conflict" };

    // Each tab keeps its own place.
    const taken = changed.filter((part) => part !== "tab" && !ours.includes(part));
    const theirs = await readParts(records, id, taken);
    const merged = { ...state, ...theirs };
    const revisions = { ...found?.revisions };
    for (const part of ours) {
      records.put(part === "grid" ? pack(state.grid) : state[part], partKey(id, part));
      revisions[part] = uniqueId();
    }
    const wrote = ours.length > 0;
    const label = found && !wrote ? found : { id, name: merged.name, saved: Date.now(), revisions };
    if (wrote) records.put(label, labelKey(id));
    await promisifyRequest(records.transaction);
    return { outcome: "kept", stored: { label, state: merged }, theirs, wrote };
  });
}

export function loadProject(id: string): Promise<Stored | undefined> {
  return store("readonly", async (records) => {
    const label = await promisifyRequest<Label | undefined>(records.get(labelKey(id)));
    return label && { label, state: (await readParts(records, id, PARTS)) as ProjectState };
  });
}

/** With `untouchedOnly`, work that any tab has changed is left alone. */
export function removeProject(id: string, untouchedOnly = false): Promise<void> {
  return store("readwrite", async (records) => {
    if (untouchedOnly && (await promisifyRequest(records.get(partKey(id, "touched"))))) return;
    records.delete(labelKey(id));
    records.delete(IDBKeyRange.bound(`${id} `, `${id} \uffff`));
    await promisifyRequest(records.transaction);
  });
}

async function readParts(
  records: IDBObjectStore,
  id: string,
  parts: Part[],
): Promise<Partial<ProjectState>> {
  const values = await Promise.all(
    parts.map((part) => promisifyRequest(records.get(partKey(id, part)))),
  );
  return Object.fromEntries(
    parts.map((part, at) => [
      part,
      part === "grid" ? unpack(values[at] as PackedGrid) : values[at],
    ]),
  );
}

function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
