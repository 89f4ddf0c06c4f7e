import { describeProblem, type Problem } from "@harmonia/corpus";
import { defineComponent, ref, type VNode, type VNodeChild, watch } from "vue";
import { Search } from "../ui/controls.js";
import { Menu } from "../ui/menu.js";
import { find, type Place } from "./cells.js";
import { type Editable, useCursor } from "./cursor.js";
import { reshapings } from "./reshape.js";
import { Sheet } from "./sheet.js";

interface Props extends Editable {
  label: string;
  problems: readonly Problem[];
  tools?: VNodeChild;
  /** A blank input means "the same as above". */
  hasInputs: boolean;
  /** The cell that Undo or Redo has just changed. */
  restored?: Place;
}

/** A sheet with its tools, and a list of its problems that leads to their cells. */
export const Editor = defineComponent(
  (props: Props) => {
    const cursor = useCursor(props);
    const root = ref<HTMLElement>();
    const [sought, missed] = [ref(""), ref(false)];
    const hasFocus = (): boolean => Boolean(document.activeElement?.closest(".sheet"));
    const focus = (): void => root.value?.querySelector<HTMLElement>(".cursor input")?.focus();
    const goTo = ({ row, column = 1 }: Problem): void => {
      if (row) cursor.move({ row: row - 1, column: column - 1 });
    };
    // A file that opens with a mistake shows it. Someone who is typing is left where they are.
    watch(
      () => props.problems[0],
      (first) => first && !hasFocus() && goTo(first),
      { immediate: true, flush: "post" },
    );

    watch(
      () => props.restored,
      (place) => place && cursor.move(place),
      { immediate: true, flush: "post" },
    );

    function findNext(event: Event): void {
      event.preventDefault();
      const place = find(props.grid, sought.value, cursor.active.value);
      missed.value = !place;
      if (place) cursor.move(place);
    }

    const items = Object.entries(reshapings).map(([label, reshape]) => ({
      label,
      pick(): void {
        props.change(reshape(props.grid, cursor.area.value, props.hasInputs), `“${label}”`);
        focus();
      },
    }));

    return (): VNode => (
      <div class="editor" ref={root}>
        <div class="toolbar">
          <Menu label="Rows and columns" items={items} />
          {props.tools}
          <form class="find" onSubmit={findNext}>
            <span class="quiet" role="status">
              {missed.value ? "Not found" : ""}
            </span>
            <Search
              label="Find a cell"
              value={sought.value}
              type={(text): void => {
                [sought.value, missed.value] = [text, false];
              }}
            />
          </form>
        </div>
        <Sheet label={props.label} grid={props.grid} cursor={cursor} problems={props.problems} />
        <p class="quiet" id="sheet-help">
          Type over a cell, or double-click or press F2 to change it. Paste from a spreadsheet.
          Escape, then Tab, leaves the table.
        </p>
        <div aria-live="polite">
          {props.problems.length === 0 ? null : (
            <ul class="notice error" aria-label="Problems">
              {props.problems.map((problem) => (
                <li>
                  {problem.row ? (
                    <button
                      type="button"
                      onClick={(): void => {
                        goTo(problem);
                        focus();
                      }}
                    >
                      {describeProblem(problem)}
                    </button>
                  ) : (
                    describeProblem(problem)
                  )}
                </li>
              ))}
            </ul>
          )}
        </div>
      </div>
    );
  },
  { props: ["label", "grid", "change", "problems", "tools", "hasInputs", "restored"] },
);
