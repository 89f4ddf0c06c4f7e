import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";
import { type PackedGrid, pack, unpack } from "../grid/packed.js";
import { type Papers, uniqueId } from "./desk.js";

/** What the list of recent work shows. */
export interface Label {
  id: string;
  name: string;
  saved: number;
  /** New at each write, which tells a tab that another has written. */
  revision: string;
}

/** A record for each, so that dragging a weight does not write the cells again. */
const PARTS = Object.keys({
  name: 0,
  grid: 0,
  separator: 0,
  wugs: 0,
  grammar: 0,
  forms: 0,
  edition: 0,
  source: 0,
  touched: 0,
  results: 0,
  tab: 0,
} satisfies Record<keyof Papers, 0>) as (keyof Papers)[];

const store = createStore("harmonia-workbench-1", "parts");
const labelKey = (id: string): string => `label ${id}`;
const partKeys = (id: string): string[] => PARTS.map((part) => `${id} ${part}`);

/** The newest first. */
export async function recentWork(): Promise<Label[]> {
  const labels = (await keys<string>(store)).filter((key) => key.startsWith(labelKey("")));
  const found = await getMany<Label>(labels, store);
  return found.filter((label) => label !== undefined).sort((a, b) => b.saved - a.saved);
}

/** A place in the browser's storage for one piece of work. */
export interface Slot {
  id(): string | undefined;
  /** Calls must not overlap. */
  write(papers: Papers): Promise<void>;
  remove(): Promise<void>;
}

export function newSlot(label?: Label, written?: Papers): Slot {
  const isOurs = async (): Promise<boolean> =>
    label !== undefined &&
    (await get<Label>(labelKey(label.id), store))?.revision === label.revision;
  return {
    id: (): string | undefined => label?.id,
    async write(papers: Papers): Promise<void> {
      if (papers === written) return;
      // If another tab has changed this work, ours goes on as a copy and neither is lost.
      const [id, before] = label && (await isOurs()) ? [label.id, written] : [uniqueId()];
      const next = { id, name: papers.name, saved: Date.now(), revision: uniqueId() };
      const changed = PARTS.filter((part) => !before || papers[part] !== before[part]);
      const stored = { ...papers, grid: changed.includes("grid") && pack(papers.grid) };
      const records = changed.map((part): [string, unknown] => [`${id} ${part}`, stored[part]]);
      await setMany([...records, [labelKey(id), next]], store);
      [label, written] = [next, papers];
    },
    async remove(): Promise<void> {
      if (label && (await isOurs()))
        await delMany([labelKey(label.id), ...partKeys(label.id)], store);
    },
  };
}

export async function takeDown(id: string): Promise<{ papers: Papers; slot: Slot } | undefined> {
  const [label, ...parts] = await getMany([labelKey(id), ...partKeys(id)], store);
  if (!label) return undefined;
  const stored = Object.fromEntries(PARTS.map((part, at) => [part, parts[at]]));
  const papers = { ...stored, grid: unpack(stored.grid as PackedGrid) } as Papers;
  return { papers, slot: newSlot(label, papers) };
}
