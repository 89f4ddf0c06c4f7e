import type { Parameters } from "@harmonia/analyses";
import { computed, defineComponent, type VNode } from "vue";
import { useEngine } from "../../engine/client.js";
import type { Inputs } from "../../engine/inputs.js";
import type { Jobs } from "../../engine/worker.js";
import { ResultView } from "../../results/result-view.js";
import { useLatest } from "../../ui/latest.js";
import { readForm } from "../../ui/options.js";
import { OptionsForm } from "../../ui/options-form.js";
import { stemOf } from "../../ui/text.js";
import { dataInputs, withOptions } from "../../work/inputs.js";
import { resultFor } from "../request.js";
import { wugInputs } from "../wugs.js";
import { type GrammarUse, grammarNote, withGrammar } from "./grammar-use.js";

const specs: Parameters = {
  ratings: {
    kind: "file",
    help: "begin with the line output,rating. Then give a candidate and its rating on each line, such as bobu,7. If inputs share an output, add a column input",
  },
};

/** Speakers' judgements against the present grammar. */
export const RatingsPanel = defineComponent(
  (props: { use: GrammarUse }) => {
    const { project } = props.use;
    const engine = useEngine();
    const { answer, failure, pending } = useLatest(
      () => [props.use, project.state.value] as const,
      async ([use, state]) => {
        const form = readForm(specs, state.forms.ratings ?? {});
        if (!form.options.ratings) return undefined;
        const note = grammarNote(use);
        return engine.ask(async (jobs) => {
          const inputs = withOptions(withGrammar(await candidates(jobs, use), use), form);
          const outcome = await jobs.analyse("predict", inputs);
          const result = resultFor(state, {
            id: "predict",
            name: "ratings",
            inputs,
            outcome,
            grammar: note.stale ? undefined : note.text,
          });
          return { inputs, result, stale: note.stale ? note.text : undefined };
        });
      },
    );
    // An answer to an earlier question is not shown.
    const progress = computed(() => (pending.value ? {} : undefined));

    return (): VNode => (
      <div class="split">
        <div class="settings ratings">
          <OptionsForm
            specs={specs}
            fields={project.state.value.forms.ratings ?? {}}
            change={(next): void => project.setForm("ratings", next)}
          />
        </div>
        <ResultView
          runner={{ progress, failure }}
          {...answer.value}
          empty="Shows how well the grammar's harmonies and probabilities predict speakers' ratings of the candidates, those of the wug words included. Type, paste or load the ratings to begin."
        />
      </div>
    );
  },
  { props: ["use"] },
);

/** The data's tableaux, with those of the wug words if there are any. */
async function candidates(jobs: Jobs, { project, data }: GrammarUse): Promise<Inputs> {
  const state = project.state.value;
  const [own, wugs] = [dataInputs(state), wugInputs(state, data)];
  if (!wugs) return own;
  const name = `${stemOf(state.name)}-and-wugs.tableaux.json`;
  return { subjects: [name], options: {}, files: { [name]: await jobs.join(own, wugs) } };
}
