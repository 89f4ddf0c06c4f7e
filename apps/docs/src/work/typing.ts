import { useMutationObserver } from "@vueuse/core";
import { type Ref, ref } from "vue";

const TYPED_CELL = '[data-typing="true"]';

/** A cell that is still being typed in is not yet part of the work. It joins on losing the focus. */
export function useTyping(): { active: Ref<boolean>; commit(): void } {
  const active = ref(false);
  const find = (): HTMLElement | null => document.querySelector(TYPED_CELL);
  const look = (): void => {
    active.value = find() !== null;
  };
  useMutationObserver(document.body, look, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-typing"],
  });
  return { active, commit: (): void => find()?.blur() };
}
