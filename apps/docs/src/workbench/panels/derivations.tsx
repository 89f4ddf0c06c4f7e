import { defineComponent, type VNode } from "vue";
import { useEngine } from "../../engine/client.js";
import type { Inputs } from "../../engine/inputs.js";
import { Blocks } from "../../results/blocks.js";
import { Notice } from "../../ui/controls.js";
import { useLatest } from "../../ui/latest.js";

/** What a serial grammar has in place of tableaux. `inputs` name the grammar too. */
export const Derivations = defineComponent(
  (props: { inputs: Inputs }) => {
    const engine = useEngine();
    const { answer, failure, pending } = useLatest(
      () => props.inputs,
      (inputs) => engine.ask((jobs) => jobs.analyse("predict", inputs)),
    );
    return (): VNode => (
      <section aria-label="Serial derivations">
        <p class="quiet" role="status">
          {pending.value ? "Deriving…" : "This grammar is serial: GEN makes one change at a step."}
        </p>
        {failure.value && <Notice tone="error" text={failure.value} />}
        {answer.value && <Blocks blocks={answer.value.blocks} />}
      </section>
    );
  },
  { props: ["inputs"] },
);
