import { type ComputedRef, computed, nextTick, type Ref, ref, shallowRef } from "vue";
import {
  type Area,
  areaBetween,
  blockIn,
  cellAt,
  cleared,
  type Grid,
  type Place,
  widthOf,
  withBlock,
} from "./cells.js";
import { fromClipboard, toClipboard } from "./clipboard.js";
import { filledDown } from "./reshape.js";

export interface Editable {
  grid: Grid;
  change(grid: Grid, what: string): void;
}

/** Selecting and typing, as in a spreadsheet. One input field stands over the active cell. */
export interface Cursor {
  active: Ref<Place>;
  area: ComputedRef<Area>;
  /** The cell to scroll to. */
  shown: Ref<Place>;
  /** There is always room to type beyond the last row and column. */
  size: ComputedRef<Place>;
  /** What is being typed, until it is committed. */
  draft: Ref<string | undefined>;
  /** Whether the arrow keys move the caret, not the cursor. */
  hasCaret: Ref<boolean>;
  move(to: Place, extend?: boolean): void;
  /** Selects a whole row or column, or with `extend` all those from the active one to it. */
  selectLine(axis: keyof Place, at: number, extend: boolean): void;
  commit(): void;
  onKeydown(event: KeyboardEvent): void;
  onClipboard(event: ClipboardEvent): void;
}

const PAGE = 15;

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
};

export function useCursor(sheet: Editable): Cursor {
  const active = shallowRef({ row: 0, column: 0 });
  /** The corner of the selection that moves. */
  const corner = shallowRef(active.value);
  const shown = shallowRef(active.value);
  const [draft, hasCaret] = [ref<string>(), ref(false)];
  const area = computed(() => areaBetween(active.value, corner.value));
  const width = computed(() => widthOf(sheet.grid));
  const size = computed(() => ({
    row: Math.max(8, sheet.grid.length + 3, area.value.bottom + 1),
    column: Math.max(7, width.value + 1, area.value.right + 1),
  }));
  /** After Escape, Tab leaves the grid. */
  let released = false;
  /** Enter goes back to the column where a run of Tabs began. */
  let tabbedFrom: number | undefined;

  function commit(): void {
    const text = draft.value;
    [draft.value, hasCaret.value] = [undefined, false];
    if (text === undefined || text === cellAt(sheet.grid, active.value)) return;
    sheet.change(withBlock(sheet.grid, active.value, [[text]]), "typing");
  }

  function move({ row, column }: Place, extend = false): void {
    // What is being typed in the last column is about to make room for one more.
    const spare = draft.value ? 0 : 1;
    commit();
    const within = (at: number, count: number): number => Math.max(0, Math.min(at, count - spare));
    corner.value = { row: within(row, size.value.row), column: within(column, size.value.column) };
    if (!extend) active.value = corner.value;
    [shown.value, tabbedFrom] = [corner.value, undefined];
  }

  function selectLine(axis: keyof Place, at: number, extend: boolean): void {
    const { value: before } = shown;
    const last = { row: sheet.grid.length - 1, column: width.value - 1 };
    move({ row: 0, column: 0, [axis]: extend ? active.value[axis] : at });
    move({ ...last, [axis]: at }, true);
    // The line was in sight to be clicked, and its far end should not be scrolled to.
    shown.value = before;
  }

  /** Does what a key asks for, and says whether it asked for anything. */
  function press({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, mayLeave: boolean): boolean {
    const [{ row, column }, far] = [active.value, ctrlKey || metaKey];
    const [step, typing] = [shiftKey ? -1 : 1, draft.value !== undefined];
    const last = { row: sheet.grid.length - 1, column: width.value - 1 };
    if (key === "Tab") {
      const atEdge = shiftKey ? column === 0 : column === size.value.column - 1 && !typing;
      if (mayLeave || atEdge) return false;
      const from = tabbedFrom ?? column;
      move({ row, column: column + step });
      tabbedFrom = from;
    } else if (key === "Enter") move({ row: row + step, column: tabbedFrom ?? column });
    else if (key === "Escape") [draft.value, hasCaret.value, released] = [undefined, false, true];
    else if (key === "F2") hasCaret.value = true;
    else if (hasCaret.value) return false;
    else if (key === "d" && far) {
      commit();
      // What was just typed reaches the grid with the next update.
      void nextTick(() => sheet.change(filledDown(sheet.grid, area.value), "filling down"));
    } else if (Object.hasOwn(STEPS, key)) {
      const from = shiftKey ? corner.value : active.value;
      const go = (at: number, by: number, end: number): number =>
        far && by !== 0 ? (by < 0 ? 0 : end) : at + by;
      const [down, right] = STEPS[key];
      move(
        { row: go(from.row, down, last.row), column: go(from.column, right, last.column) },
        shiftKey,
      );
    } else if (typing) return false;
    else if (key === "Home") move({ row: far ? 0 : row, column: 0 }, shiftKey);
    else if (key === "End") move({ row: far ? last.row : row, column: last.column }, shiftKey);
    else if (key === "a" && far) {
      move({ row: 0, column: 0 });
      move(last, true);
    } else if (key === "Delete" || key === "Backspace") clear();
    else return false;
    return true;
  }

  function clear(): void {
    if (!blockIn(sheet.grid, area.value).some((row) => row.some(Boolean))) return;
    sheet.change(cleared(sheet.grid, area.value), "clearing cells");
  }

  return {
    ...{ active, area, shown, size, draft, hasCaret, move, selectLine, commit },
    onKeydown(event: KeyboardEvent): void {
      if (event.isComposing || event.key === "Shift") return;
      const mayLeave = released;
      released = false;
      if (press(event, mayLeave)) event.preventDefault();
    },
    onClipboard(event: ClipboardEvent): void {
      if (hasCaret.value || draft.value !== undefined || !event.clipboardData) return;
      event.preventDefault();
      if (event.type === "paste") {
        const text = event.clipboardData.getData("text/plain");
        const start = { row: area.value.top, column: area.value.left };
        if (text) sheet.change(withBlock(sheet.grid, start, fromClipboard(text)), "pasting");
        return;
      }
      event.clipboardData.setData("text/plain", toClipboard(blockIn(sheet.grid, area.value)));
      if (event.type === "cut") clear();
    },
  };
}
