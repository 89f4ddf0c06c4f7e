import { columnLetters, type Problem } from "@harmonia/corpus";
import { useVirtualizer, type VirtualItem } from "@tanstack/vue-virtual";
import { computed, defineComponent, onUpdated, ref, type VNode, watch } from "vue";
import { valueIn } from "../ui/text.js";
import { cellAt, type Grid, type Place } from "./cells.js";
import type { Cursor } from "./cursor.js";

const [ROW, GUTTER] = [32, 56];

interface Props {
  label: string;
  grid: Grid;
  cursor: Cursor;
  problems: readonly Problem[];
}

/** The cells that are in view, and no others. */
export const Sheet = defineComponent(
  (props: Props) => {
    const { active, area, shown, size, draft, hasCaret, ...cursor } = props.cursor;
    const [scroller, input] = [ref<HTMLElement | null>(null), ref<HTMLInputElement>()];
    const widths = computed(() => columnWidths(props.grid, size.value.column));
    const axis = (horizontal: boolean): ReturnType<typeof useVirtualizer<HTMLElement, Element>> =>
      useVirtualizer(
        computed(() => ({
          horizontal,
          count: horizontal ? size.value.column : size.value.row,
          getScrollElement: (): HTMLElement | null => scroller.value,
          estimateSize: (at: number): number => (horizontal ? widths.value[at] : ROW),
          paddingStart: horizontal ? GUTTER : ROW,
          scrollPaddingStart: horizontal ? GUTTER : ROW,
          overscan: horizontal ? 1 : 4,
        })),
      );
    const [rows, columns] = [axis(false), axis(true)];
    watch(widths, () => columns.value.measure());
    watch(
      [shown, scroller],
      ([{ row, column }]) => {
        rows.value.scrollToIndex(row);
        columns.value.scrollToIndex(column);
      },
      { flush: "post" },
    );

    const isResting = (): boolean => draft.value === undefined && !hasCaret.value;
    /** With the cell's text selected, typing replaces it, whether by key or by input method. */
    function selectText(): void {
      if (isResting() && document.activeElement === input.value) input.value?.select();
    }
    onUpdated(selectText);
    watch(hasCaret, (has) => has && input.value?.setSelectionRange(1e9, 1e9));

    function point(event: MouseEvent, place: Place): void {
      const dragging = event.type === "mouseenter";
      if (dragging ? event.buttons !== 1 : event.button !== 0) return;
      if (dragging && (hasCaret.value || document.activeElement !== input.value)) return;
      event.preventDefault();
      cursor.move(place, dragging || event.shiftKey);
      input.value?.focus({ preventScroll: true });
    }

    const pointAtLine =
      (axis: keyof Place, at: number) =>
      (event: MouseEvent): void => {
        event.preventDefault();
        cursor.selectLine(axis, at, event.shiftKey);
        input.value?.focus({ preventScroll: true });
      };

    const problemAt = ({ row, column }: Place): Problem | undefined =>
      props.problems.find((each) => each.row === row + 1 && (each.column ?? 1) === column + 1);

    function cell(row: number, { index: column, start, size: width }: VirtualItem): VNode {
      const { top, left, bottom, right } = area.value;
      const selected = row >= top && row <= bottom && column >= left && column <= right;
      const problem = problemAt({ row, column });
      const onPoint = (event: MouseEvent): void => point(event, { row, column });
      return (
        <td
          key={column}
          aria-colindex={column + 2}
          class={{ selected: selected && (top < bottom || left < right), problem }}
          style={{ left: `${start}px`, width: `${width}px` }}
          title={problem?.cause}
          onMousedown={onPoint}
          onMouseenter={onPoint}
        >
          {cellAt(props.grid, { row, column })}
        </td>
      );
    }

    return (): VNode => {
      const [down, across] = [rows.value.getVirtualItems(), columns.value.getVirtualItems()];
      const { row, column } = active.value;
      const problem = problemAt(active.value);
      const nameOf = (column: number): string => cellAt(props.grid, { row: 0, column });
      const isScrolled = (rows.value.range?.startIndex ?? 0) > 0;
      const left = widths.value.slice(0, column).reduce((sum, width) => sum + width, GUTTER);
      const extent = {
        width: `${columns.value.getTotalSize()}px`,
        height: `${rows.value.getTotalSize()}px`,
      };
      return (
        <div class="sheet" ref={scroller}>
          <table
            aria-label={props.label}
            aria-rowcount={size.value.row + 1}
            aria-colcount={size.value.column + 1}
            style={extent}
          >
            <thead>
              <tr aria-rowindex={1}>
                <td class="gutter" />
                {across.map(({ index, start, size }) => (
                  <th
                    key={index}
                    scope="col"
                    aria-colindex={index + 2}
                    style={{ left: `${start}px`, width: `${size}px` }}
                    onMousedown={pointAtLine("column", index)}
                  >
                    {(isScrolled && nameOf(index)) || columnLetters(index + 1)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {down.map(({ index, start }) => (
                <tr
                  // A row that scrolls out lends its elements to the one that scrolls in.
                  key={index % down.length}
                  aria-rowindex={index + 2}
                  class={{ first: index === 0 }}
                  style={{ top: `${start}px` }}
                >
                  <th scope="row" class="gutter" onMousedown={pointAtLine("row", index)}>
                    {index + 1}
                  </th>
                  {across.map((each) => cell(index, each))}
                </tr>
              ))}
            </tbody>
          </table>
          <div class="cursor" style={{ top: `${(row + 1) * ROW}px`, left: `${left}px` }}>
            <input
              ref={input}
              type="text"
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              style={{ width: `${widths.value[column]}px`, fontWeight: row === 0 ? 600 : 400 }}
              aria-label={`${props.label}, cell ${columnLetters(column + 1)}${row + 1} ${row > 0 ? nameOf(column) : ""}`}
              aria-invalid={Boolean(problem)}
              aria-describedby={problem ? "cell-problem" : "sheet-help"}
              data-typing={!isResting()}
              value={draft.value ?? cellAt(props.grid, active.value)}
              onInput={(event): void => {
                draft.value = valueIn(event);
              }}
              onDblclick={(): void => {
                hasCaret.value = true;
              }}
              // Left to the browser, a click would put a caret in the text, and typing would add to it.
              onMousedown={(event): unknown => isResting() && point(event, active.value)}
              onClick={selectText}
              onFocus={selectText}
              onBlur={cursor.commit}
              onKeydown={cursor.onKeydown}
              onCopy={cursor.onClipboard}
              onCut={cursor.onClipboard}
              onPaste={cursor.onClipboard}
            />
            {problem && <p id="cell-problem">{`${problem.cause} ${problem.cure ?? ""}`}</p>}
          </div>
        </div>
      );
    };
  },
  { props: ["label", "grid", "cursor", "problems"] },
);

/** Judged from the first rows, so that a long file costs no more than a short one. */
function columnWidths(grid: Grid, count: number): number[] {
  const head = grid.slice(0, 100);
  return Array.from({ length: count }, (_, column) => {
    const longest = head.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
    return Math.max(88, Math.min(240, 24 + Math.ceil(8.4 * longest)));
  });
}
