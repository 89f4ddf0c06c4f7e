import { isSerial } from "@harmonia/analyses";
import { type Dataset, grammarToJson } from "@harmonia/core";
import type { Block } from "@harmonia/report";
import type { VNode } from "vue";
import { askOnce } from "../../engine/client.js";
import type { Inputs } from "../../engine/inputs.js";
import { TableauxView } from "../../explore/tableaux-view.js";
import { Command } from "../../results/command.js";
import { commandOf } from "../../results/command-line.js";
import { reportItems, typesetItems } from "../../results/downloads.js";
import { outputItem } from "../../results/outputs.js";
import type { Result } from "../../results/result.js";
import { Menu } from "../../ui/menu.js";
import { stemOf } from "../../ui/text.js";
import { resultFor } from "../request.js";
import { Derivations } from "./derivations.js";
import { type GrammarUse, grammarNote, withGrammar } from "./grammar-use.js";

const MOST_TABLEAUX = 200;

/** Tableaux under the present grammar, with their downloads and their command. */
export function Predicted(props: {
  heading: string;
  use: GrammarUse;
  data: Dataset;
  isPartial?: boolean;
  inputs: Inputs;
}): VNode {
  const { use } = props;
  const [state, note, inputs] = [
    use.project.state.value,
    grammarNote(use),
    withGrammar(props.inputs, use),
  ];
  const result = async (): Promise<Result> => {
    const outcome = await askOnce((jobs) =>
      jobs.analyse("predict", inputs, undefined, MOST_TABLEAUX),
    );
    return resultFor(state, { id: "predict", inputs, outcome, grammar: note.text });
  };
  const typeset = async (): Promise<Block[]> => [
    { kind: "notes", items: note.stale ? [note.text] : [] },
    ...(await askOnce((jobs) => jobs.typesetData(props.inputs, use.grammar))),
  ];
  const serial = isSerial(use.grammar);
  const saved = { option: "save", extension: ".grammar.json" };
  const items = [
    ...reportItems(result, inputs, note.stale ? note.text : undefined),
    outputItem(stemOf(state.name), saved, () => grammarToJson(use.grammar)),
  ];
  return (
    <div class="result">
      <div class="toolbar spread">
        <h2>{props.heading}</h2>
        <div class="toolbar">
          {!serial && (
            <Menu
              label="Tableaux for a paper"
              items={typesetItems(`${stemOf(state.name)}-tableaux`, typeset)}
            />
          )}
          <Menu label="Download" items={items} />
        </div>
      </div>
      {serial ? (
        <Derivations inputs={inputs} />
      ) : (
        <TableauxView
          data={props.data}
          grammar={use.grammar}
          pageSize={6}
          isPartial={props.isPartial}
        />
      )}
      <footer>
        <h2>To repeat this</h2>
        <Command words={commandOf("predict", inputs)} inputs={inputs} />
      </footer>
    </div>
  );
}
