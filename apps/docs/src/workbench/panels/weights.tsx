import type { WeightedGrammar } from "@harmonia/core";
import { counted, listNames } from "@harmonia/core/authoring";
import type { VNode } from "vue";
import { askOnce } from "../../engine/client.js";
import { unweighted } from "../../explore/grammar.js";
import { Weights } from "../../explore/weights.js";
import { Button, Notice } from "../../ui/controls.js";
import { attempt, chooseFiles } from "../../ui/files.js";
import { stemOf } from "../../ui/text.js";
import { type Bench, sourceWords } from "../bench.js";
import { Predicted } from "./predicted.js";

export function WeightsPanel({ bench }: { bench: Bench }): VNode {
  const { desk, tableaux, grammar } = bench;
  const papers = desk.papers.value;

  function load([file]: File[]): Promise<void> {
    return attempt(async () => {
      const loaded = await askOnce((jobs) => jobs.openGrammar(file));
      const missing = unweighted(tableaux.data, loaded);
      if (missing.length === tableaux.data.constraints.length) {
        throw new Error(`${file.name} has no weight for any of ${listNames(missing)}.`);
      }
      desk.edit({ grammar: loaded }, `the weights from ${file.name}`);
    });
  }

  const change = (next: WeightedGrammar, what: string): void =>
    desk.edit({ grammar: next }, what, true);
  const dropLexicon = (): void =>
    desk.edit({ grammar: { ...grammar, lexical: [] } }, "removing UR constraints");
  return (
    <div class="split">
      <div class="settings">
        <Weights grammar={grammar} change={change} />
        <div class="toolbar">
          <Button label="Load weights…" press={(): void => chooseFiles(load)} />
          {grammar.lexical.length > 0 && (
            <Button
              label={`Remove ${counted(grammar.lexical.length, "UR constraint")}`}
              press={dropLexicon}
            />
          )}
        </div>
      </div>
      <div>
        <UnweightedNotice bench={bench} />
        <Predicted
          heading="Tableaux"
          stem={stemOf(papers.name)}
          source={sourceWords(papers)}
          tableaux={tableaux}
          grammar={grammar}
        />
      </div>
    </div>
  );
}

/** Says so wherever a weight is only a placeholder. */
export function UnweightedNotice({ bench }: { bench: Bench }): VNode | null {
  const own = bench.desk.papers.value.grammar;
  if (!own)
    return (
      <Notice text="Every weight starts at 1. Set them under Weights, or run Fit, Learn or Rank." />
    );
  const missing = unweighted(bench.tableaux.data, own);
  if (missing.length === 0) return null;
  return (
    <Notice
      tone="warning"
      text={`The grammar has no weight for ${listNames(missing)}, so 1 is used.`}
    />
  );
}
