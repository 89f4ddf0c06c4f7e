import { messageOf } from "@harmonia/core/authoring";
import { ref } from "vue";

/** What the page has to say of the latest thing that was asked of it. */
export const message = ref<{
  text: string;
  tone?: "error" | "warning";
  offer?: { label: string; press(): unknown };
}>();

/** Runs an action, and shows why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  message.value = undefined;
  try {
    await action();
  } catch (error) {
    message.value = { text: messageOf(error), tone: "error" };
  }
}
