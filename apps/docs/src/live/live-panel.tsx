import type { WeightedGrammar } from "@harmonia/core";
import { defineComponent, shallowRef, type VNode } from "vue";
import { askOnce } from "../engine/client.js";
import { grammarFor } from "../explore/grammar.js";
import { TableauxView } from "../explore/tableaux-view.js";
import { Weights } from "../explore/weights.js";
import { unpack } from "../grid/packed.js";
import { Notice } from "../ui/controls.js";
import { fetchExample } from "../ui/files.js";
import { useLatest } from "../ui/latest.js";
import { dataInputs } from "../work/inputs.js";
import { newWork } from "../work/work.js";

export const LivePanel = defineComponent(
  (props: { example?: string; text?: string; changed(grammar: WeightedGrammar): void }) => {
    const grammar = shallowRef<WeightedGrammar>();
    const { answer, failure } = useLatest(
      () => [props.example, props.text].join(),
      async () => {
        const { example, text = "" } = props;
        const file = example ? await fetchExample(example) : new File([text], "tableaux.csv");
        return askOnce(async (jobs) => {
          const { grid, separator, grammar: own } = await jobs.open([file], { encoding: "utf-8" });
          const read = await jobs.read(dataInputs(newWork({ grid: unpack(grid), separator })));
          if (!read.data) throw new Error(read.problems?.[0]?.cause);
          grammar.value = grammarFor(read.data, own);
          return read.data;
        });
      },
    );
    const change = (next: WeightedGrammar): void => {
      grammar.value = next;
      props.changed(next);
    };
    return (): VNode => {
      if (failure.value) return <Notice tone="error" text={failure.value} />;
      if (!answer.value || !grammar.value) return <p class="quiet">Loading…</p>;
      return (
        <div class="split">
          <Weights grammar={grammar.value} change={change} />
          <TableauxView data={answer.value} grammar={grammar.value} pageSize={3} />
        </div>
      );
    };
  },
  { props: ["example", "text", "changed"] },
);
