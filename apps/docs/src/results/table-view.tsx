import { counted } from "@harmonia/core/authoring";
import { type Cell, type Table, toCsv } from "@harmonia/report";
import { computed, defineComponent, onMounted, onUpdated, reactive, ref, type VNode } from "vue";
import { fileBytes } from "../engine/inputs.js";
import { Button, Pager, SearchAndSort } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { alphabetically, matcher, pageOf } from "../ui/listing.js";
import { Html } from "./html.js";
import { hasSentences, markSentenceCells } from "./sentences.js";

const PAGE = 20;

/** A table up to this long, such as one of weights, is shown whole. */
const WHOLE = 50;

/** Up to this many rows are taken in at a glance. */
const FEW = 12;

/** A typology has a column for each input, and thousands would freeze the page. */
const MOST_COLUMNS = 100;

export const TableView = defineComponent(
  (props: { table: Table }) => {
    const view = reactive({ search: "", order: "", page: 0 });
    const set = (change: Partial<typeof view>): unknown => Object.assign(view, { page: 0 }, change);

    const rows = computed(() => {
      const matches = matcher(view.search);
      const has = (cell: Cell): boolean => typeof cell === "string" && matches(cell);
      const found = view.search.trim()
        ? props.table.rows.filter((row) => row.some(has))
        : props.table.rows;
      if (!view.order) return found;
      const [column, sign] = view.order.split(" ").map(Number);
      return found.toSorted((a, b) => compare(a[column], b[column], sign));
    });

    const root = ref<HTMLElement>();
    for (const hook of [onMounted, onUpdated]) hook(() => markSentenceCells(root.value));

    return (): VNode => {
      const { table } = props;
      const title = table.caption ?? `${table.columns[0].header} table`;
      const file = `${title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.slice(0, 5)
        .join("-")}.csv`;
      const save = (): void => download(file, fileBytes(toCsv(table)));
      if (table.preview === 0) return <Button label={`${title} (CSV)`} press={save} />;
      const size = table.rows.length > WHOLE ? PAGE : WHOLE;
      const { page, shown: whole } = pageOf(rows.value, view.page, size);
      const columns = table.columns.slice(0, MOST_COLUMNS);
      const shown = whole.map((row) => row.slice(0, MOST_COLUMNS));
      const orders = columns.flatMap(({ header }, at): [string, string][] => [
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
          <Html blocks={[{ ...table, caption: undefined, columns, rows: shown }]} />
          {columns.length < table.columns.length && (
            <p class="quiet">{`Showing ${columns.length} of ${counted(table.columns.length, "column")}. The CSV has them all.`}</p>
          )}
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

/** Missing values come last in either direction. */
function compare(a: Cell, b: Cell, sign: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const bothNumbers = typeof a === "number" && typeof b === "number";
  return sign * (bothNumbers ? a - b : alphabetically(String(a), String(b)));
}
