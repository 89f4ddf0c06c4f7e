import { messageOf } from "@harmonia/core/authoring";
import { useEventListener } from "@vueuse/core";
import { computed, onBeforeUnmount, type Ref, ref, shallowRef, watch } from "vue";
import { createProject, type Project, type ProjectState } from "./project.js";
import {
  type Label,
  loadProject,
  recentWork,
  removeProject,
  type Stored,
  synchronise,
} from "./storage.js";
import { useTyping } from "./typing.js";

/** Keeps each piece of work in the browser, and in step between tabs. */
export interface Autosave {
  project: Ref<Project | undefined>;
  /** All but the one that is open. */
  recent: Ref<Label[]>;
  status: Readonly<Ref<"kept" | "keeping" | "typing" | "not kept">>;
  /** Why the work is not kept. */
  failure: Ref<string | undefined>;
  /** Set when two tabs changed the same thing at once. */
  conflict: Ref<string | undefined>;
  /** Goes back to where this tab was, or else to the newest work. */
  resume(): Promise<void>;
  begin(state: ProjectState): Promise<void>;
  reopen(id: string): Promise<void>;
  /** Deletes the open work, and begins another. */
  discard(next: ProjectState): Promise<void>;
}

const THIS_TAB = "harmonia-work";
const DELETED = "This work was deleted in another tab. Change anything to keep it again.";

export function useAutosave(): Autosave {
  const [project, recent] = [shallowRef<Project>(), shallowRef<Label[]>([])];
  const [busy, failure, conflict] = [ref(false), ref<string>(), ref<string>()];
  const typing = useTyping();
  const otherTabs = new BroadcastChannel(THIS_TAB);
  let stored: Stored | undefined;
  let queue = Promise.resolve();

  function enqueue(task: () => Promise<unknown>): Promise<void> {
    busy.value = true;
    const turn = queue
      .then(task)
      .then(() => undefined, messageOf)
      .then((why) => {
        [failure.value, busy.value] = [why, queue !== turn];
      });
    queue = turn;
    return turn;
  }

  async function keep(open: Project): Promise<void> {
    const state = open.state.value;
    const synced = await synchronise(state, stored);
    if (synced.outcome === "kept") {
      const { theirs } = synced;
      // What was typed while the storage was being read may overlap with what it held.
      const parts = Object.keys(theirs) as (keyof ProjectState)[];
      if (parts.some((part) => open.state.value[part] !== state[part])) {
        const revisions = { ...synced.stored.label.revisions };
        for (const part of parts) revisions[part] = stored?.label.revisions?.[part];
        stored = { label: { ...synced.stored.label, revisions }, state };
        return keep(open);
      }
      stored = synced.stored;
      if (parts.length > 0) open.adopt(theirs);
      if (synced.wrote) otherTabs.postMessage(null);
      return;
    }
    if (synced.outcome === "conflict") {
      open.set({ name: `${state.name} (copy)`, touched: true });
      conflict.value = `Another tab changed "${state.name}" at the same time as this one. Your version goes on here as a copy, and the other is under Recent.`;
    } else if (state.touched && stored && isSameWork(state, stored.state)) throw new Error(DELETED);
    stored = undefined;
    return keep(open);
  }

  const keepOpenWork = (): Promise<void> =>
    enqueue(async () => {
      if (project.value) await keep(project.value);
      sessionStorage.setItem(THIS_TAB, stored?.label.id ?? "");
      recent.value = (await recentWork()).filter(({ id }) => id !== stored?.label.id);
    });
  watch(() => project.value?.state.value, keepOpenWork, { flush: "sync" });
  otherTabs.onmessage = keepOpenWork;
  // A tab that the browser had frozen has missed messages.
  useEventListener(["focus", "pageshow"], keepOpenWork);

  const isAtRisk = (): boolean =>
    Boolean(project.value?.state.value.touched && (busy.value || failure.value));
  useEventListener("beforeunload", (event) => {
    typing.commit();
    if (isAtRisk()) event.preventDefault();
  });
  onBeforeUnmount(() => {
    typing.commit();
    void keepOpenWork().then(() => otherTabs.close());
  });

  async function replace(state: ProjectState, next?: Stored, discard = false): Promise<void> {
    typing.commit();
    await queue;
    const warning = "Your present work is not kept in this browser. Leave it without saving?";
    if (!discard && failure.value && isAtRisk() && !confirm(warning)) return;
    await enqueue(async () => {
      const leaving = stored;
      [stored, conflict.value, project.value] = [next, undefined, createProject(state)];
      if (leaving) await removeProject(leaving.label.id, !discard);
      otherTabs.postMessage(null);
    });
  }

  return {
    ...{ project, recent, failure, conflict },
    status: computed(() =>
      failure.value ? "not kept" : typing.active.value ? "typing" : busy.value ? "keeping" : "kept",
    ),
    resume: (): Promise<void> =>
      enqueue(async () => {
        const labels = await recentWork();
        const last = labels.find(({ id }) => id === sessionStorage.getItem(THIS_TAB)) ?? labels[0];
        stored = last && (await loadProject(last.id));
        if (stored) project.value = createProject(stored.state);
      }),
    begin: (state: ProjectState): Promise<void> => replace(state),
    async reopen(id: string): Promise<void> {
      const found = await loadProject(id);
      if (!found) throw new Error("That work has been deleted in another tab.");
      await replace(found.state, found);
    },
    discard: (next: ProjectState): Promise<void> => replace(next, undefined, true),
  };
}

/** Looking at another panel is not a change. */
function isSameWork(one: ProjectState, other: ProjectState): boolean {
  const parts = Object.keys(one) as (keyof ProjectState)[];
  return parts.every((part) => part === "tab" || one[part] === other[part]);
}
