import { type Ref, shallowRef } from "vue";
import type { Result } from "../results/result.js";
import type { Fields } from "../ui/options.js";
import type { Work } from "./work.js";

/** A piece of work with what the browser remembers about it. */
export interface Papers extends Work {
  /** Changes with the tableaux, so that a result knows when it is out of date. */
  edition: string;
  /** The words that name the tableaux on a command line, while the cells are still a file's. */
  source?: string[];
  /** Until then it can be had again from its file, so it need not be kept. */
  touched: boolean;
  results: Readonly<Record<string, Result>>;
  tab: string;
}

type Undoable = Pick<Papers, "grid" | "wugs" | "grammar" | "edition" | "source">;

interface Step {
  what: string;
  /** The values to go back to. */
  values: Partial<Undoable>;
}

export interface Desk {
  papers: Ref<Papers>;
  past: Ref<readonly Step[]>;
  future: Ref<readonly Step[]>;
  /** A change that cannot be undone, and need not be. */
  set(change: Partial<Papers>): void;
  setForm(id: string, fields: Fields): void;
  /** With `merge`, a run of changes of the same thing is undone as one. */
  edit(change: Partial<Undoable>, what: string, merge?: boolean): void;
  undo(): void;
  redo(): void;
}

const MOST_STEPS = 200;

export function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function papersOf(work: Work, source?: string[]): Papers {
  return { ...work, source, edition: uniqueId(), touched: false, results: {}, tab: "data" };
}

export function createDesk(initial: Papers): Desk {
  const papers = shallowRef(initial);
  const [past, future] = [shallowRef<readonly Step[]>([]), shallowRef<readonly Step[]>([])];

  function set(change: Partial<Papers>): void {
    papers.value = { ...papers.value, ...change };
  }

  /** Applies a step, and returns the one that reverses it. */
  function apply({ what, values }: Step): Step {
    const before = Object.keys(values).map((key) => [key, papers.value[key as keyof Undoable]]);
    set({ ...values, touched: true });
    return { what, values: Object.fromEntries(before) };
  }

  function travel(from: Ref<readonly Step[]>, to: Ref<readonly Step[]>): void {
    const step = from.value.at(-1);
    if (step) [from.value, to.value] = [from.value.slice(0, -1), [...to.value, apply(step)]];
  }

  return {
    papers,
    past,
    future,
    set,
    setForm(id, fields): void {
      set({ forms: { ...papers.value.forms, [id]: fields }, touched: true });
    },
    edit(change, what, merge = false): void {
      const values = change.grid ? { ...change, edition: uniqueId(), source: undefined } : change;
      const reverse = apply({ what, values });
      future.value = [];
      if (merge && past.value.at(-1)?.what === what) return;
      past.value = [...past.value.slice(1 - MOST_STEPS), reverse];
    },
    undo: (): void => travel(past, future),
    redo: (): void => travel(future, past),
  };
}
