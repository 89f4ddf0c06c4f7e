import type { VNode } from "vue";

export function Tabs(props: {
  tabs: readonly { id: string; label: string }[];
  current: string;
  choose(id: string): void;
}): VNode {
  const { tabs, current } = props;

  function onKeydown(event: KeyboardEvent): void {
    const at = tabs.findIndex(({ id }) => id === current);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!next) return;
    event.preventDefault();
    props.choose(next.id);
    document.getElementById(`tab-${next.id}`)?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label="Tasks" onKeydown={onKeydown}>
      {tabs.map(({ id, label }) => (
        <button
          type="button"
          role="tab"
          key={id}
          id={`tab-${id}`}
          aria-selected={id === current}
          aria-controls="task"
          tabindex={id === current ? 0 : -1}
          onClick={(): void => props.choose(id)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
