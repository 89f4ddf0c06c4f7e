import { listNames } from "@harmonia/core/authoring";
import type { Problem } from "@harmonia/corpus";
import { computed, defineComponent, type VNode } from "vue";
import { askOnce, useEngine } from "../../engine/client.js";
import type { Grid } from "../../grid/cells.js";
import { Editor } from "../../grid/editor.js";
import { pack } from "../../grid/packed.js";
import { exportName } from "../../results/downloads.js";
import { Button, Notice } from "../../ui/controls.js";
import { attempt, chooseFiles, message } from "../../ui/files.js";
import { useLatest } from "../../ui/latest.js";
import { stemOf } from "../../ui/text.js";
import type { Bench } from "../bench.js";
import { alignWugs, keepsHeaders } from "../wugs.js";
import { Predicted } from "./predicted.js";
import { UnweightedNotice } from "./weights.js";

const NONE: readonly Problem[] = [];

export const WugsPanel = defineComponent(
  (props: { bench: Bench }) => {
    const { desk } = props.bench;
    const engine = useEngine();
    const constraints = computed(() => props.bench.tableaux.data.constraints);
    const typed = computed(() => desk.papers.value.wugs);
    const grid = computed(() => alignWugs(typed.value, constraints.value));
    const { answer, failure } = useLatest(
      () => grid.value,
      async (cells) =>
        cells.slice(1).some((row) => row.some(Boolean))
          ? engine.ask((jobs) => jobs.read(pack(cells)))
          : undefined,
    );
    const change = (wugs: Grid, what: string): void => {
      const text = "Row 1 and the first three columns stay as they are. Wug words begin in row 2.";
      if (keepsHeaders(wugs)) desk.edit({ wugs }, `${what} in the wug words`);
      else message.value = { text, tone: "warning" };
    };
    const load = ([file]: File[]): Promise<void> =>
      attempt(async () => change(await askOnce((jobs) => jobs.openAsDataFrame(file)), "the file"));

    return (): VNode => {
      const tableaux = answer.value?.tableaux;
      const strays = tableaux?.data.constraints.filter((name) => !constraints.value.includes(name));
      const stem = `${stemOf(desk.papers.value.name)}-wugs`;
      return (
        <div class="wugs">
          <p>
            What does the grammar say of words it has never met? Type a new input, its candidates
            and their violations. Frequency is optional: it is for speakers' answers.
          </p>
          <Editor
            label="Wug words"
            grid={grid.value}
            change={change}
            problems={answer.value?.problems ?? NONE}
            tools={<Button label="Load wug words…" press={(): void => chooseFiles(load)} />}
          />
          {failure.value && <Notice tone="error" text={failure.value} />}
          <UnweightedNotice bench={props.bench} />
          {strays?.length ? (
            <Notice
              tone="error"
              text={`The tableaux have no constraint ${listNames(strays)}. Rename or delete its column here.`}
            />
          ) : (
            tableaux && (
              <Predicted
                heading="Predictions"
                stem={stem}
                source={[exportName(stem, "json")]}
                tableaux={tableaux}
                grammar={props.bench.grammar}
              />
            )
          )}
        </div>
      );
    };
  },
  { props: ["bench"] },
);
