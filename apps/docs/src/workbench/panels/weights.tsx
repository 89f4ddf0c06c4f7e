import type { WeightedGrammar } from "@harmonia/core";
import { counted, listNames } from "@harmonia/core/authoring";
import type { VNode } from "vue";
import { askOnce } from "../../engine/client.js";
import { unweighted } from "../../explore/grammar.js";
import { Weights } from "../../explore/weights.js";
import { Button } from "../../ui/controls.js";
import { chooseFiles } from "../../ui/files.js";
import { attempt } from "../../ui/message.js";
import { dataInputs } from "../../work/inputs.js";
import { hasSerialGrammar } from "../../work/work.js";
import { GrammarNotice, type GrammarUse } from "./grammar-use.js";
import { Predicted } from "./predicted.js";

export function WeightsPanel({ use }: { use: GrammarUse }): VNode {
  const { project, data, grammar } = use;
  const state = project.state.value;

  function load([file]: File[]): Promise<void> {
    return attempt(async () => {
      const loaded = await askOnce((jobs) => jobs.openGrammar(file));
      const missing = unweighted(data, loaded);
      if (missing.length === data.constraints.length) {
        throw new Error(`${file.name} has no weight for any of ${listNames(missing)}.`);
      }
      project.setGrammar(loaded, { from: file.name });
    });
  }

  const change = (next: WeightedGrammar, what: string): void =>
    project.edit({ grammar: next, origin: { ...state.origin, byHand: true } }, what, true);
  return (
    <div class="split">
      <div class="settings">
        <Weights grammar={grammar} change={change} />
        <div class="toolbar">
          <Button label="Load weights…" press={(): void => chooseFiles(load)} />
          {grammar.lexical.length > 0 && (
            <Button
              label={`Remove ${counted(grammar.lexical.length, "UR constraint")}`}
              press={(): void => change({ ...grammar, lexical: [] }, "removing UR constraints")}
            />
          )}
        </div>
      </div>
      <div>
        <GrammarNotice use={use} />
        <Predicted
          heading={hasSerialGrammar(state) ? "Predictions" : "Tableaux"}
          use={use}
          data={data}
          isPartial={use.isPartial}
          inputs={dataInputs(state)}
        />
      </div>
    </div>
  );
}
