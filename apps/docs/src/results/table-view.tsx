import { type Cell, type Table, toCsv } from "@harmonia/report";
import { computed, defineComponent, onMounted, onUpdated, reactive, ref, type VNode } from "vue";
import { Button, Pager, SearchAndSort } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { Html } from "./html.js";

const PAGE = 20;

/** A table up to this long, such as one of weights, is shown whole. */
const WHOLE = 50;

/** Up to this many rows are taken in at a glance. */
const FEW = 12;

export const TableView = defineComponent(
  (props: { table: Table }) => {
    const view = reactive({ search: "", order: "", page: 0 });
    const set = (change: Partial<typeof view>): unknown => Object.assign(view, { page: 0 }, change);

    const rows = computed(() => {
      const sought = view.search.trim().normalize().toLowerCase();
      const has = (cell: Cell): boolean =>
        typeof cell === "string" && cell.toLowerCase().includes(sought);
      const found = sought ? props.table.rows.filter((row) => row.some(has)) : props.table.rows;
      if (!view.order) return found;
      const [column, sign] = view.order.split(" ").map(Number);
      return found.toSorted((a, b) => compare(a[column], b[column], sign));
    });

    const root = ref<HTMLElement>();
    for (const hook of [onMounted, onUpdated]) hook(() => labelCells(root.value));

    return (): VNode => {
      const { table } = props;
      const title = table.caption ?? `${table.columns[0].header} table`;
      const file = `${title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.slice(0, 5)
        .join("-")}.csv`;
      // The byte order mark tells Excel that the file is UTF-8.
      const save = (): void => download(file, `\ufeff${toCsv(table)}`);
      if (table.preview === 0) return <Button label={`${title} (CSV)`} press={save} />;
      const size = table.rows.length > WHOLE ? PAGE : WHOLE;
      const page = Math.max(0, Math.min(view.page, Math.ceil(rows.value.length / size) - 1));
      const shown = rows.value.slice(page * size, (page + 1) * size);
      const orders = table.columns.flatMap(({ header }, at): [string, string][] => [
        [`${at} 1`, `${header}, rising`],
        [`${at} -1`, `${header}, falling`],
      ]);
      return (
        <section
          ref={root}
          class={["piece", { sentences: hasSentences(table.columns.length, shown) }]}
          aria-label={title}
        >
          {table.caption && <p class="caption">{table.caption}</p>}
          {(view.search || table.rows.length > FEW) && (
            <SearchAndSort
              label="Search"
              view={{ ...view }}
              orders={[["", "As given"], ...orders]}
              set={set}
            />
          )}
          <Html blocks={[{ ...table, caption: undefined, rows: shown }]} />
          {shown.length === 0 && view.search && <p class="quiet">No row matches.</p>}
          <div class="toolbar small">
            <Pager
              page={page}
              size={size}
              total={rows.value.length}
              turn={(page): unknown => set({ page })}
            />
            <Button label="CSV" title="Download the whole table" press={save} />
          </div>
        </section>
      );
    };
  },
  { props: ["table"] },
);

function hasSentences(width: number, rows: Cell[][]): boolean {
  return width > 3 && rows.flat().some((cell) => typeof cell === "string" && cell.length > 40);
}

/** A phone shows each row of such a table as a list, with the column's heading beside each cell. */
function labelCells(root?: HTMLElement): void {
  if (!root?.matches(".sentences")) return;
  const headings = root.querySelectorAll("th");
  for (const cell of root.querySelectorAll("td")) {
    cell.dataset.heading = headings[cell.cellIndex].textContent ?? "";
  }
}

const collator = new Intl.Collator("en", { numeric: true });

/** Missing values come last in either direction. */
function compare(a: Cell, b: Cell, sign: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const bothNumbers = typeof a === "number" && typeof b === "number";
  return sign * (bothNumbers ? a - b : collator.compare(String(a), String(b)));
}
