import type { VNode } from "vue";
import { Button, Notice } from "./controls.js";
import { message } from "./message.js";

/** Stays in sight wherever the page is scrolled to, until it is dismissed. */
export function Toast(): VNode {
  const dismiss = (): void => {
    message.value = undefined;
  };
  const { text, tone, offer } = message.value ?? {};
  const actions = (
    <div class="toolbar">
      {offer && <Button {...offer} />}
      <Button label="Dismiss" press={dismiss} />
    </div>
  );
  return <div class="toast">{text && <Notice {...{ text, tone, actions }} />}</div>;
}
