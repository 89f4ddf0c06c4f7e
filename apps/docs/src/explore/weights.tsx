import type { WeightedGrammar } from "@harmonia/core";
import { evaluatorOf, resolveModel } from "@harmonia/core/authoring";
import { defineComponent, ref, type VNode, watch } from "vue";
import { MODEL_NAMES } from "../ui/choices.js";
import { Select } from "../ui/controls.js";
import { plainNumber } from "../ui/numbers.js";
import { type Fields, fieldProblem, readForm } from "../ui/options.js";
import { OptionsForm } from "../ui/options-form.js";
import { valueIn } from "../ui/text.js";

interface WeightsProps {
  grammar: WeightedGrammar;
  /** `what` is the same all through one drag, so that it can be undone as one. */
  change(grammar: WeightedGrammar, what: string): void;
}

/** A model, and a slider for each weight. */
export const Weights = defineComponent(
  (props: WeightsProps) => {
    const typed = ref<Fields>({});
    /** The sliders keep their scale while one of them is in use. */
    const scale = ref([0, 10]);
    let dragged: WeightedGrammar | undefined;
    watch(
      () => props.grammar,
      ({ weights }) => {
        if (JSON.stringify(weights) === JSON.stringify(dragged?.weights)) return;
        const values = Object.values(weights);
        const [low, high] = [Math.min, Math.max].map((pick) =>
          values.reduce((a, b) => pick(a, b), 0),
        );
        scale.value = [10 * Math.floor(low / 8), Math.max(10, 10 * Math.ceil(high / 8))];
      },
      { immediate: true },
    );

    function setWeight(name: string, text: string, sliding: boolean): void {
      const weight = weightIn(text);
      if (Number.isNaN(weight)) return;
      const next = {
        ...props.grammar,
        weights: { ...props.grammar.weights, [name]: weight },
      };
      dragged = sliding ? next : undefined;
      props.change(next, `the weight of ${name}`);
    }

    function setModel(id: string, fields: Fields): void {
      typed.value = fields;
      const specs = evaluatorOf(id).options;
      if (Object.keys(specs).some((name) => fieldProblem(name, specs[name], fields[name]))) return;
      const model = resolveModel({ id, options: readForm(specs, fields).options });
      props.change({ ...props.grammar, model }, "the model");
    }

    return (): VNode => {
      const { model, weights } = props.grammar;
      const { options, summary, ranks } = evaluatorOf(model);
      const inForce = Object.entries(model.options ?? {}).map(([name, value]) => [
        name,
        `${value ?? ""}`,
      ]);
      const word = ranks ? "Ranking value" : "Weight";
      return (
        <div class="weights">
          <Select
            label="Model"
            choices={[...MODEL_NAMES]}
            value={model.id}
            choose={(id): void => setModel(id, {})}
          />
          <p class="quiet">{`Here ${summary.split(": ")[1]}.`}</p>
          {Object.entries(weights).map(([name, weight]) => (
            <div class="weight" key={name}>
              <span>{name}</span>
              <WeightBox
                label={`${word} of ${name}, as a number`}
                weight={weight}
                type={(text): void => setWeight(name, text, false)}
              />
              <input
                type="range"
                aria-label={`${word} of ${name}`}
                min={scale.value[0]}
                max={scale.value[1]}
                step={0.1}
                value={weight}
                onInput={(event): void => setWeight(name, valueIn(event), true)}
              />
            </div>
          ))}
          <OptionsForm
            specs={options}
            main={[]}
            fields={{ ...Object.fromEntries(inForce), ...typed.value }}
            change={(fields): void => setModel(model.id, fields)}
          />
        </div>
      );
    };
  },
  { props: ["grammar", "change"] },
);

/** NaN if the text is not, or not yet, a number. */
function weightIn(text: string): number {
  const spec = { kind: "number", help: "" } as const;
  if (!text.trim() || fieldProblem("weight", spec, text)) return Number.NaN;
  return Number(plainNumber(text));
}

/** Shows a weight rounded, but leaves alone what is being typed. */
const WeightBox = defineComponent(
  (props: { label: string; weight: number; type(text: string): void }) => {
    const draft = ref<string>();
    return (): VNode => (
      <input
        type="text"
        autocomplete="off"
        aria-label={props.label}
        aria-invalid={Number.isNaN(weightIn(draft.value ?? "0"))}
        value={draft.value ?? Number(props.weight.toFixed(3))}
        onInput={(event): void => {
          draft.value = valueIn(event);
          props.type(draft.value.trim());
        }}
        onBlur={(): void => {
          draft.value = undefined;
        }}
      />
    );
  },
  { props: ["label", "weight", "type"] },
);
