import type { Parameters } from "@harmonia/analyses";
import { defineComponent, type VNode } from "vue";
import type { Description } from "../engine/analyse.js";
import type { Engine } from "../engine/client.js";
import { useLatest } from "../ui/latest.js";
import type { Fields } from "../ui/options.js";
import { OptionsForm } from "../ui/options-form.js";
import { FOR_FILES, isReadingOption } from "../work/reading-options.js";

/** The field for a second subject, where an analysis takes several. */
export const ANOTHER = "anotherFile";

/** The options that get a field. Those for reading a table are in the Data panel. */
export function formOptions(
  { options, main = [], subject }: Description,
  ofTable: boolean,
): Parameters {
  const shown = Object.entries(options).filter(
    ([name, { group }]) =>
      main.includes(name) ||
      !(group === "Output" || (ofTable ? isReadingOption(name) : FOR_FILES.includes(name))),
  );
  const another: Parameters = {
    [ANOTHER]: { kind: "file", help: `as well as the data here: ${subject.help}` },
  };
  return { ...Object.fromEntries(shown), ...(subject.many && !subject.literal && another) };
}

interface Props {
  engine: Engine;
  id: string;
  ofTable: boolean;
  fields: Fields;
  change(fields: Fields): void;
  /** In place of the analysis's own. */
  main?: readonly string[];
}

/** The fields of any analysis, from its definition. */
export const AnalysisForm = defineComponent(
  (props: Props) => {
    const { answer, failure } = useLatest(
      () => ({ ...props.fields }),
      (fields) => props.engine.ask((jobs) => jobs.describe(props.id, fields)),
    );
    return (): VNode =>
      answer.value ? (
        <OptionsForm
          specs={formOptions(answer.value, props.ofTable)}
          main={props.main ?? [...(answer.value.main ?? []), ...(props.ofTable ? [] : [ANOTHER])]}
          fields={props.fields}
          change={props.change}
        />
      ) : (
        <p class="quiet">{failure.value ?? "Loading…"}</p>
      );
  },
  { props: ["engine", "id", "ofTable", "fields", "change", "main"] },
);
