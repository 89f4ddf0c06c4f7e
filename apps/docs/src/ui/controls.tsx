import type { VNode, VNodeChild } from "vue";
import { valueIn, withFieldNames } from "./text.js";

// Callbacks are not named on…, since Vue would also attach those to the root element.

export function Button(props: {
  label: string;
  press(): unknown;
  primary?: boolean;
  disabled?: boolean;
  title?: string;
}): VNode {
  return (
    <button
      type="button"
      class={["button", { primary: props.primary }]}
      disabled={props.disabled}
      title={props.title}
      onClick={(): unknown => props.press()}
    >
      {props.label}
    </button>
  );
}

export function Select(props: {
  label: string;
  value: string;
  choices: readonly (readonly [value: string, text: string])[];
  choose(value: string): void;
}): VNode {
  return (
    <label class="labelled">
      <span>{props.label}</span>
      <select onChange={(event): void => props.choose(valueIn(event))}>
        {props.choices.map(([value, text]) => (
          <option key={value} value={value} selected={value === props.value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Search(props: { label: string; value: string; type(text: string): void }): VNode {
  return (
    <input
      type="search"
      aria-label={props.label}
      placeholder={props.label}
      value={props.value}
      onInput={(event): void => props.type(valueIn(event))}
    />
  );
}

export function Pager(props: {
  page: number;
  size: number;
  total: number;
  turn(page: number): void;
}): VNode | null {
  const { page, size, total } = props;
  if (total <= size) return null;
  const [first, last] = [page * size + 1, Math.min(total, (page + 1) * size)];
  const [from, to, all] = [first, last, total].map((number) => number.toLocaleString("en"));
  return (
    <div class="pager">
      <Button label="Previous" disabled={page === 0} press={(): void => props.turn(page - 1)} />
      <span aria-live="polite">{`${from}–${to} of ${all}`}</span>
      <Button label="Next" disabled={last === total} press={(): void => props.turn(page + 1)} />
    </div>
  );
}

export function Notice(props: {
  text: string;
  tone?: "error" | "warning";
  actions?: VNodeChild;
}): VNode {
  return (
    <div class={["notice", props.tone]} role={props.tone === "error" ? "alert" : "status"}>
      <p>{withFieldNames(props.text)}</p>
      {props.actions}
    </div>
  );
}

export function SearchAndSort<Order extends string>(props: {
  label: string;
  view: { search: string; order: Order };
  orders: readonly (readonly [order: string, text: string])[];
  set(change: { search?: string; order?: Order }): unknown;
}): VNode {
  const { label, view, orders, set } = props;
  return (
    <div class="toolbar">
      <Search label={label} value={view.search} type={(search): unknown => set({ search })} />
      <Select
        label="Sort by"
        value={view.order}
        choices={orders}
        choose={(order): unknown => set({ order: order as Order })}
      />
    </div>
  );
}
