import { messageOf } from "@harmonia/core/authoring";
import { onScopeDispose, type Ref, ref, shallowRef, watch } from "vue";

export interface Latest<Answer> {
  answer: Ref<Answer | undefined>;
  failure: Ref<string | undefined>;
  /** True while the answer is to an earlier question. */
  pending: Ref<boolean>;
}

/** Keeps an answer up with a changing question. One is asked at a time, so a drag builds no queue. */
export function useLatest<Question, Answer>(
  question: () => Question,
  ask: (question: Question) => Promise<Answer>,
): Latest<Answer> {
  const [answer, failure, pending] = [shallowRef<Answer>(), ref<string>(), ref(false)];
  let next: [Question] | undefined;
  onScopeDispose(() => {
    next = undefined;
  });
  watch(
    question,
    async (latest) => {
      next = [latest];
      if (pending.value) return;
      pending.value = true;
      while (next) {
        const [asked] = next;
        next = undefined;
        try {
          [answer.value, failure.value] = [await ask(asked), undefined];
        } catch (error) {
          if (!next) [answer.value, failure.value] = [undefined, messageOf(error)];
        }
      }
      pending.value = false;
    },
    { immediate: true },
  );
  return { answer, failure, pending };
}
