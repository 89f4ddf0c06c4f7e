import type { Problem } from "@harmonia/corpus";
import { withBase } from "vitepress";
import type { VNode } from "vue";
import type { Read } from "../../engine/read.js";
import { Editor } from "../../grid/editor.js";
import { Blocks } from "../../results/blocks.js";
import { exportItems } from "../../results/downloads.js";
import { Button, Notice } from "../../ui/controls.js";
import type { Latest } from "../../ui/latest.js";
import { Menu } from "../../ui/menu.js";
import type { Fields } from "../../ui/options.js";
import { OptionsForm } from "../../ui/options-form.js";
import { stemOf } from "../../ui/text.js";
import { dataInputs } from "../../work/inputs.js";
import type { Project } from "../../work/project.js";
import { readingOptions } from "../../work/reading-options.js";
import { materials } from "../materials.js";
import { ConstraintEditor } from "./constraints.js";
import { TrialColumns } from "./trial-columns.js";

const NONE: readonly Problem[] = [];

const DEFINED = "Each row is an input, with any output of it. The constraints are defined below.";

const { constraints: _, ...otherOptions } = readingOptions;

/** Data that are a table, and how they become tableaux. */
export function DataPanel({
  project,
  reading,
}: {
  project: Project;
  reading: Latest<Read | undefined>;
}): VNode {
  const { grid, name, grammar, forms, warnings = [], material = "tableaux" } = project.state.value;
  const [read, fields] = [reading.answer.value, forms.reading ?? {}];
  const change = (next: Fields): void => project.setForm("reading", next);
  const items = exportItems(stemOf(name), () => dataInputs(project.state.value), grammar);
  // Until their columns are named, trials are only a table, which is all that a regression needs.
  const isUncounted = material === "trials" && !fields.input;
  const problems = isUncounted ? NONE : (read?.problems ?? NONE);
  const mayBeTrials =
    material === "tableaux" && problems.some(({ cure }) => cure?.includes("“Input”"));
  return (
    <div>
      <p>
        {material === "tableaux" && fields.constraints ? DEFINED : materials[material].help} Edit
        these, or drop or paste a file of your own.{" "}
        <a href={withBase("/guides/workbench.html")}>Guide</a>
      </p>
      <Editor
        label={materials[material].label}
        grid={grid}
        change={(next, what): void => project.edit({ grid: next }, what)}
        problems={problems}
        // In a tableau as a paper prints it, the input stands over its candidates.
        hasInputs={material === "tableaux" && !read?.isTyped}
        restored={project.restored.value.grid}
        tools={<Menu label="Export" items={read?.data ? items : []} />}
      />
      {mayBeTrials && (
        <Notice
          text="Is each row one response or token?"
          actions={
            <Button
              label="Treat these as trials"
              press={(): void => project.set({ material: "trials", touched: true })}
            />
          }
        />
      )}
      {reading.failure.value && <Notice tone="error" text={reading.failure.value} />}
      {warnings.map((text) => (
        <Notice tone="warning" text={text} />
      ))}
      {material === "trials" && (
        <TrialColumns header={grid[0] ?? []} fields={fields} change={change} />
      )}
      <ConstraintEditor {...{ fields, change, read, grammar }} />
      <details class="raw">
        <summary>More about how the table is read</summary>
        <OptionsForm specs={otherOptions} fields={fields} change={change} />
      </details>
      {read?.blocks && (
        <section aria-label="What was read">
          <h2>What was read</h2>
          <Blocks blocks={read.blocks} />
        </section>
      )}
    </div>
  );
}
