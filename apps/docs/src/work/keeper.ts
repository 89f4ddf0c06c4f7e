import { messageOf } from "@harmonia/core/authoring";
import { useEventListener } from "@vueuse/core";
import { nextTick, type Ref, ref, shallowRef, watch } from "vue";
import { createDesk, type Desk, type Papers } from "./desk.js";
import { type Label, newSlot, recentWork, type Slot, takeDown } from "./shelf.js";

/** Keeps each piece of work in the browser, so that neither a reload nor another file loses it. */
export interface Keeper {
  desk: Ref<Desk | undefined>;
  /** All but the one on the desk. */
  recent: Ref<Label[]>;
  busy: Ref<boolean>;
  /** Why the browser would not keep the work. */
  failure: Ref<string | undefined>;
  /** Goes back to where this tab was, or else to the newest work. */
  resume(): Promise<void>;
  begin(papers: Papers): Promise<void>;
  reopen(id: string): Promise<void>;
  /** Deletes the work on the desk, and puts other papers there. */
  discard(next: Papers): Promise<void>;
}

const THIS_TAB = "harmonia-work";

export function useKeeper(): Keeper {
  const [desk, recent] = [shallowRef<Desk>(), shallowRef<Label[]>([])];
  const [busy, failure] = [ref(false), ref<string>()];
  let slot = newSlot();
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

  function keep(): Promise<void> {
    const [from, to] = [desk.value, slot];
    return enqueue(async () => {
      if (from) await to.write(from.papers.value);
      sessionStorage.setItem(THIS_TAB, slot.id() ?? "");
      recent.value = (await recentWork()).filter(({ id }) => id !== slot.id());
    });
  }
  watch(() => desk.value?.papers.value, keep);

  const isAtRisk = (): boolean =>
    Boolean(desk.value?.papers.value.touched && (busy.value || failure.value));
  useEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());

  async function replace(papers: Papers, next: Slot, discard = false): Promise<void> {
    // A cell that is still being typed in is committed when it loses the focus.
    document.querySelector<HTMLElement>('[data-typing="true"]')?.blur();
    await nextTick();
    await queue;
    const warning = "This browser could not keep your present work. Leave it without saving?";
    if (!discard && failure.value && isAtRisk() && !confirm(warning)) return;
    if (discard || !desk.value?.papers.value.touched) void enqueue(slot.remove);
    [slot, desk.value] = [next, createDesk(papers)];
  }

  return {
    ...{ desk, recent, busy, failure },
    resume: (): Promise<void> =>
      enqueue(async () => {
        const labels = await recentWork();
        const last = labels.find(({ id }) => id === sessionStorage.getItem(THIS_TAB)) ?? labels[0];
        const found = last && (await takeDown(last.id));
        if (found) [slot, desk.value] = [found.slot, createDesk(found.papers)];
      }),
    begin: (papers: Papers): Promise<void> => replace(papers, newSlot()),
    async reopen(id: string): Promise<void> {
      const found = await takeDown(id);
      if (!found) throw new Error("That work has been deleted in another tab.");
      await replace(found.papers, found.slot);
    },
    discard: (next: Papers): Promise<void> => replace(next, newSlot(), true),
  };
}
