import { onClickOutside } from "@vueuse/core";
import { defineComponent, ref, type VNode } from "vue";

export interface MenuItem {
  label: string;
  detail?: string;
  pick(): unknown;
}

/** A button that discloses a list of buttons. */
export const Menu = defineComponent(
  (props: { label: string; name?: string; items: MenuItem[] }) => {
    const [root, button] = [ref<HTMLElement>(), ref<HTMLElement>()];
    const open = ref(false);
    const fromRight = ref(false);
    onClickOutside(root, () => {
      open.value = false;
    });

    function toggle(): void {
      open.value = !open.value;
      fromRight.value = (root.value?.getBoundingClientRect().left ?? 0) > innerWidth / 2 - 40;
    }

    function close(): void {
      open.value = false;
      button.value?.focus();
    }

    function onKeydown(event: KeyboardEvent): void {
      if (event.key === "Escape") close();
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step || !open.value) return;
      event.preventDefault();
      const buttons = [...(root.value?.querySelectorAll("button") ?? [])];
      const at = buttons.indexOf(event.target as HTMLButtonElement);
      buttons.at((at + step) % buttons.length)?.focus();
    }

    function onFocusout({ relatedTarget }: FocusEvent): void {
      if (relatedTarget && !root.value?.contains(relatedTarget as Node)) open.value = false;
    }

    return (): VNode => (
      // biome-ignore lint/a11y/noStaticElementInteractions: the events are its buttons'
      <div class="dropdown" ref={root} onKeydown={onKeydown} onFocusout={onFocusout}>
        <button
          type="button"
          class="button"
          ref={button}
          aria-label={props.name}
          aria-expanded={open.value}
          disabled={props.items.length === 0}
          onClick={toggle}
        >
          {props.label}
        </button>
        {open.value && (
          <ul class={{ "from-right": fromRight.value }}>
            {props.items.map(({ label, detail, pick }) => (
              <li>
                <button
                  type="button"
                  onClick={(): void => {
                    close();
                    pick();
                  }}
                >
                  {label}
                  {detail && <small>{detail}</small>}
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
    );
  },
  { props: ["label", "name", "items"] },
);
