import { isSerial } from "@harmonia/analyses";
import { listNames } from "@harmonia/core/authoring";
import type { Problem } from "@harmonia/corpus";
import { computed, defineComponent, type VNode } from "vue";
import { askOnce, useEngine } from "../../engine/client.js";
import type { Grid } from "../../grid/cells.js";
import { Editor } from "../../grid/editor.js";
import { Button, Notice } from "../../ui/controls.js";
import { chooseFiles } from "../../ui/files.js";
import { useLatest } from "../../ui/latest.js";
import { attempt, message } from "../../ui/message.js";
import { alignWugs, keepsHeaders, typedConstraints, wugInputs } from "../wugs.js";
import { GrammarNotice, type GrammarUse } from "./grammar-use.js";
import { Predicted } from "./predicted.js";

const NONE: readonly Problem[] = [];

export const WugsPanel = defineComponent(
  (props: { use: GrammarUse }) => {
    const { project } = props.use;
    const engine = useEngine();
    const [data, typed] = [
      computed(() => props.use.data),
      computed(() => project.state.value.wugs),
    ];
    const columns = computed(() => typedConstraints(data.value));
    const grid = computed(() => alignWugs(typed.value, columns.value.constraints));
    const { answer, failure } = useLatest(
      () => grid.value,
      async () => {
        const inputs = wugInputs(project.state.value, data.value);
        return inputs && engine.ask((jobs) => jobs.read(inputs, isSerial(props.use.grammar)));
      },
    );
    const change = (wugs: Grid, what: string): void => {
      const text = "Row 1 and the first three columns stay as they are. Wug words begin in row 2.";
      if (keepsHeaders(wugs)) project.edit({ wugs }, `${what} in the wug words`);
      else message.value = { text, tone: "warning" };
    };
    const load = ([file]: File[]): Promise<void> =>
      attempt(async () =>
        change(await askOnce((jobs) => jobs.openWugs(file, columns.value)), "the file"),
      );

    return (): VNode => {
      const [wugs, inputs] = [answer.value?.data, wugInputs(project.state.value, data.value)];
      const strays = wugs?.constraints.filter((name) => !data.value.constraints.includes(name));
      return (
        <div class="wugs">
          <p>
            What does the grammar say of words it has never met?{" "}
            {columns.value.constraints.length > 0
              ? "Type a new input, its candidates and their violations."
              : "Type a new input on each row. If the constraints have no gen line, give its candidates too."}{" "}
            Frequency is optional: it is for speakers' answers.
          </p>
          <Editor
            label="Wug words"
            grid={grid.value}
            change={change}
            hasInputs
            restored={project.restored.value.wugs}
            problems={answer.value?.problems ?? NONE}
            tools={<Button label="Load wug words…" press={(): void => chooseFiles(load)} />}
          />
          {failure.value && <Notice tone="error" text={failure.value} />}
          <GrammarNotice use={props.use} />
          {strays?.length ? (
            <Notice
              tone="error"
              text={`The tableaux have no constraint ${listNames(strays)}. Rename or delete its column here.`}
            />
          ) : (
            wugs &&
            inputs && (
              <Predicted
                heading="Predictions"
                use={props.use}
                data={wugs}
                isPartial={answer.value?.isPartial}
                inputs={inputs}
              />
            )
          )}
        </div>
      );
    };
  },
  { props: ["use"] },
);
