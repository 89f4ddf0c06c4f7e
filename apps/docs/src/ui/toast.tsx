import type { VNode } from "vue";
import { Button, Notice } from "./controls.js";
import { message } from "./files.js";

/** Stays in sight wherever the page is scrolled to, until it is dismissed. */
export function Toast(): VNode {
  const dismiss = (): void => {
    message.value = undefined;
  };
  return (
    <div class="toast">
      {message.value && (
        <Notice {...message.value} actions={<Button label="Dismiss" press={dismiss} />} />
      )}
    </div>
  );
}
