import type { Grammar } from "@harmonia/core";
import { type Ref, shallowRef } from "vue";
import { firstDifference, type Place } from "../grid/cells.js";
import type { Result } from "../results/result.js";
import type { Fields } from "../ui/options.js";
import type { Origin, Work } from "./work.js";

/** A piece of work with what the browser remembers about it. */
export interface ProjectState extends Work {
  /** The words that name the data on a command line, while they are still the user's own file. */
  source?: string[];
  /** The file that it was opened from, to open again at another sheet or in another encoding. */
  upload?: Upload;
  /** Until then it can be had again from its file, so it need not be kept. */
  touched: boolean;
  results: Readonly<Record<string, Result>>;
  tab: string;
}

export interface Upload {
  files: File[];
  sheets: string[];
  sheet?: string;
  encoding?: string;
}

type Undoable = Pick<ProjectState, "grid" | "text" | "wugs" | "grammar" | "origin" | "source">;

interface Step {
  what: string;
  /** The values to go back to. */
  values: Partial<Undoable>;
}

export interface Project {
  state: Ref<ProjectState>;
  past: Ref<readonly Step[]>;
  future: Ref<readonly Step[]>;
  /** The cell of either table that Undo or Redo has just changed. */
  restored: Ref<{ grid?: Place; wugs?: Place }>;
  /** A change that cannot be undone, and need not be. */
  set(change: Partial<ProjectState>): void;
  setForm(id: string, fields: Fields): void;
  setGrammar(grammar: Grammar, origin: Origin): void;
  /** With `merge`, a run of changes of the same thing is undone as one. */
  edit(change: Partial<Undoable>, what: string, merge?: boolean): void;
  /** Takes in what another tab has changed. Undoing past that would lose it, so it cannot be done. */
  adopt(change: Partial<ProjectState>): void;
  undo(): void;
  redo(): void;
}

const MOST_STEPS = 200;

export function stateOf(work: Work, given: Partial<ProjectState> = {}): ProjectState {
  return { ...work, touched: false, results: {}, tab: "data", ...given };
}

export function createProject(initial: ProjectState): Project {
  const state = shallowRef(initial);
  const [past, future] = [shallowRef<readonly Step[]>([]), shallowRef<readonly Step[]>([])];

  const restored: Project["restored"] = shallowRef({});

  function set(change: Partial<ProjectState>): void {
    state.value = { ...state.value, ...change };
  }

  /** Applies a step, and returns the one that reverses it. */
  function apply({ what, values }: Step): Step {
    const before = Object.keys(values).map((key) => [key, state.value[key as keyof Undoable]]);
    set({ ...values, touched: true });
    return { what, values: Object.fromEntries(before) };
  }

  function edit(change: Partial<Undoable>, what: string, merge = false): void {
    const isData = "grid" in change || "text" in change;
    const reverse = apply({ what, values: isData ? { ...change, source: undefined } : change });
    [future.value, restored.value] = [[], {}];
    if (merge && past.value.at(-1)?.what === what) return;
    past.value = [...past.value.slice(1 - MOST_STEPS), reverse];
  }

  function travel(from: Ref<readonly Step[]>, to: Ref<readonly Step[]>): void {
    const step = from.value.at(-1);
    if (!step) return;
    const { grid, text, wugs } = step.values;
    restored.value = {
      grid: grid && firstDifference(grid, state.value.grid),
      wugs: wugs && firstDifference(wugs, state.value.wugs),
    };
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, apply(step)]];
    if (grid || wugs || text !== undefined) set({ tab: wugs ? "wugs" : "data" });
  }

  return {
    state,
    past,
    future,
    restored,
    set,
    setForm(id, fields): void {
      set({ forms: { ...state.value.forms, [id]: fields }, touched: true });
    },
    setGrammar: (grammar, origin): void =>
      edit({ grammar, origin }, `the weights from ${origin.from}`),
    edit,
    adopt(change): void {
      const overlaps = ({ values }: Step): boolean =>
        Object.keys(values).some((key) => key in change);
      for (const steps of [past, future]) {
        steps.value = steps.value.slice(steps.value.findLastIndex(overlaps) + 1);
      }
      set(change);
    },
    undo: (): void => travel(past, future),
    redo: (): void => travel(future, past),
  };
}
