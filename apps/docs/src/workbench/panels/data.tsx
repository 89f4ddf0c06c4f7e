import type { Problem } from "@harmonia/corpus";
import { withBase } from "vitepress";
import type { VNode } from "vue";
import type { Read } from "../../engine/read.js";
import { grammarFor } from "../../explore/grammar.js";
import { Editor } from "../../grid/editor.js";
import { Blocks } from "../../results/blocks.js";
import { exportItems } from "../../results/downloads.js";
import { Notice } from "../../ui/controls.js";
import type { Latest } from "../../ui/latest.js";
import { Menu } from "../../ui/menu.js";
import { OptionsForm } from "../../ui/options-form.js";
import { stemOf } from "../../ui/text.js";
import { type Desk, uniqueId } from "../../work/desk.js";
import { readingSpecs } from "../reading.js";

const NONE: readonly Problem[] = [];

export function DataPanel({ desk, reading }: { desk: Desk; reading: Latest<Read> }): VNode {
  const { grid, name, grammar, forms } = desk.papers.value;
  const read = reading.answer.value;
  const data = read?.tableaux?.data;
  const items = data ? exportItems(stemOf(name), data, grammar && grammarFor(data, grammar)) : [];
  return (
    <div>
      <p>
        Each row is a candidate, and each column after its frequency a constraint. Edit these, or
        drop or paste a file of your own. <a href={withBase("/guides/workbench.html")}>Guide</a>
      </p>
      <Editor
        label="Tableaux"
        grid={grid}
        change={(next, what): void => desk.edit({ grid: next }, what)}
        problems={read?.problems ?? NONE}
        tools={<Menu label="Export" items={items} />}
      />
      {reading.failure.value && <Notice tone="error" text={reading.failure.value} />}
      <details class="raw">
        <summary>Raw data and decimal marks</summary>
        <OptionsForm
          specs={readingSpecs}
          fields={forms.reading ?? {}}
          change={(fields): void => {
            desk.setForm("reading", fields);
            desk.set({ edition: uniqueId() });
          }}
        />
      </details>
      {read?.tableaux && (
        <section aria-label="What was read">
          <h2>What was read</h2>
          <Blocks blocks={read.blocks} />
        </section>
      )}
    </div>
  );
}
