import type { Dataset, Grammar } from "@harmonia/core";
import { evaluatorOf, longestRun } from "@harmonia/core/authoring";
import { typesetCell } from "@harmonia/report";
import { computed, defineComponent, reactive, type VNode } from "vue";
import type { Order } from "../engine/browse.js";
import { useEngine } from "../engine/client.js";
import { Html } from "../results/html.js";
import { MOST_CANDIDATES } from "../results/shorten.js";
import { Notice, Pager, SearchAndSort } from "../ui/controls.js";
import { useLatest } from "../ui/latest.js";

const ORDERS: Record<Order, string> = {
  file: "As given",
  alphabet: "A to Z",
  frequency: "Most frequent",
  misfit: "Worst predicted",
};

/** More cells than this cannot be laid out again in time with a drag. */
const MOST_CELLS = 3000;

const PARTIAL =
  "GEN makes too many candidates to list, so those that can never win are left out. Probabilities here are shares of the rest.";

const KEY =
  "H is a candidate's harmony, and ☞ points at the highest. p is the probability that the grammar gives it.";

/** Tableaux under a grammar, which follow it as it changes. */
export const TableauxView = defineComponent(
  (props: { data: Dataset; grammar: Grammar; pageSize: number; isPartial?: boolean }) => {
    const engine = useEngine();
    const view = reactive({ search: "", order: "file" as Order, page: 0 });
    const set = (change: Partial<typeof view>): unknown => Object.assign(view, { page: 0 }, change);
    const pageSize = computed(() => {
      const { tableauStart, constraints } = props.data;
      const fitting = Math.floor(MOST_CELLS / (longestRun(tableauStart) * constraints.length));
      return Math.max(1, Math.min(props.pageSize, fitting));
    });
    let held: Dataset | undefined;
    const { answer, failure } = useLatest(
      () => ({ ...props, ...view, pageSize: pageSize.value }),
      ({ data, isPartial: _, ...query }) =>
        engine.ask(async (jobs) => {
          if (held !== data) await jobs.hold(data);
          held = data;
          return jobs.browse(query);
        }),
    );

    return (): VNode => {
      const shown = answer.value;
      const { tableauWord, tableauStart } = props.data;
      const score = shown?.logLikelihood;
      return (
        <section class="tableaux" aria-label="Tableaux">
          {(view.search ||
            tableauWord.length > pageSize.value ||
            longestRun(tableauStart) > MOST_CANDIDATES) && (
            <SearchAndSort
              label="Search words"
              view={{ ...view }}
              orders={Object.entries(ORDERS)}
              set={set}
            />
          )}
          {failure.value && <Notice tone="error" text={failure.value} />}
          {props.isPartial && <Notice tone="warning" text={PARTIAL} />}
          <p class="quiet" role="status">
            {score === null && "This grammar rules out a form that was observed. "}
            {typeof score === "number" &&
              `Log-likelihood ${typesetCell(score, 3)}: the nearer 0, the better the fit. `}
            {shown?.sampled && "Probabilities are estimated by sampling. "}
            {shown?.matches === 0 && "No word matches."}
          </p>
          {shown && <Html blocks={shown.blocks} />}
          {shown?.matches !== 0 && !evaluatorOf(props.grammar.model).ranks && (
            <p class="quiet">{KEY}</p>
          )}
          {shown && (
            <Pager
              page={shown.page}
              size={pageSize.value}
              total={shown.matches}
              turn={(page): unknown => set({ page })}
            />
          )}
        </section>
      );
    };
  },
  { props: ["data", "grammar", "pageSize", "isPartial"] },
);
