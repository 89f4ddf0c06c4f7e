import { grammarToJson, type OptionSpecs } from "@harmonia/core";
import { computed, defineComponent, type VNode } from "vue";
import { useEngine } from "../../engine/client.js";
import { ResultView } from "../../results/result-view.js";
import { useLatest } from "../../ui/latest.js";
import { readFields } from "../../ui/options.js";
import { OptionsForm } from "../../ui/options-form.js";
import { stemOf } from "../../ui/text.js";
import { type Bench, sourceWords } from "../bench.js";
import { sideFiles } from "../side-files.js";
import { UnweightedNotice } from "./weights.js";

const FILE = "ratings.csv";

const specs: OptionSpecs = {
  ratings: {
    kind: "list",
    help: `judgements, under the headers output and rating, with input and item if needed. The command reads these lines from ${FILE}`,
  },
};

/** Speakers' judgements against the present grammar. */
export const RatingsPanel = defineComponent(
  (props: { bench: Bench }) => {
    const { desk } = props.bench;
    const engine = useEngine();
    const fields = computed(() => desk.papers.value.forms.ratings);
    const { answer, failure, pending } = useLatest(
      () => [props.bench, fields.value] as const,
      async ([{ tableaux, grammar }, typed = {}]) => {
        const lines = readFields(specs, typed).ratings as string[] | undefined;
        if (!lines) return undefined;
        const files = { [FILE]: lines.join("\n"), grammar: grammarToJson(grammar) };
        const options = { grammar: "grammar", ratings: FILE };
        return engine.ask((jobs) => jobs.analyse("predict", { tableaux, options, files }));
      },
    );
    const progress = computed(() => (pending.value && !answer.value ? { share: 0 } : undefined));

    return (): VNode => {
      const papers = desk.papers.value;
      const name = `${stemOf(papers.name)}-ratings`;
      const flags = ["--grammar", `${name}.grammar.json`, "--ratings", FILE];
      const command = ["predict", ...sourceWords(papers), ...flags];
      return (
        <div class="split">
          <div class="settings ratings">
            <OptionsForm
              specs={specs}
              fields={fields.value ?? {}}
              change={(next): void => desk.setForm("ratings", next)}
              loaders={sideFiles}
            />
            <UnweightedNotice bench={props.bench} />
          </div>
          <ResultView
            runner={{ progress, failure }}
            result={answer.value && { ...answer.value, name, command, edition: papers.edition }}
            data={props.bench.tableaux.data}
            empty="Shows how well the grammar's harmonies and probabilities predict speakers' ratings of the candidates."
          />
        </div>
      );
    };
  },
  { props: ["bench"] },
);
