import type { Grammar } from "@harmonia/core";
import type { VNode } from "vue";
import { askOnce } from "../../engine/client.js";
import type { Tableaux } from "../../engine/outcome.js";
import { TableauxView } from "../../explore/tableaux-view.js";
import { Command } from "../../results/command.js";
import { grammarItem, reportItems } from "../../results/downloads.js";
import type { Result } from "../../results/result.js";
import { Menu } from "../../ui/menu.js";

/** Tableaux under the present grammar, with their downloads and their command. */
export function Predicted(props: {
  heading: string;
  stem: string;
  source: string[];
  tableaux: Tableaux;
  grammar: Grammar;
}): VNode {
  const { stem, tableaux, grammar } = props;
  const file = `${stem}.grammar.json`;
  const command = ["predict", ...props.source, "--grammar", file];
  const result = async (): Promise<Result> => ({
    ...(await askOnce((jobs) => jobs.predictAll(tableaux, grammar))),
    name: `${stem}-predict`,
    command,
  });
  const items = [...reportItems(result, tableaux.data), grammarItem(file, grammar)];
  return (
    <div class="result">
      <div class="toolbar spread">
        <h2>{props.heading}</h2>
        <Menu label="Download" items={items} />
      </div>
      <TableauxView tableaux={tableaux} grammar={grammar} pageSize={6} />
      <footer>
        <h2>To repeat this</h2>
        <p class="quiet">Download the grammar first.</p>
        <Command words={command} data={tableaux.data} />
      </footer>
    </div>
  );
}
