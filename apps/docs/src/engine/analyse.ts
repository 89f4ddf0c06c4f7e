import {
  type Analysis,
  type Outcome as Found,
  loadAnalysis,
  memoryHost,
  optionsOf,
  type Parameters,
  rewordBlocks,
  runAnalysis,
} from "@harmonia/analyses";
import { tableauBlocks } from "@harmonia/report";
import type { Fields } from "../ui/options.js";
import { withFieldNames } from "../ui/text.js";
import { pageHost, wasStopped } from "./host.js";
import { type Inputs, inUtf8 } from "./inputs.js";
import type { Outcome, Output, Watcher } from "./outcome.js";

/** What the page needs in order to lay out an analysis's form. */
export interface Description extends Pick<Analysis, "subject" | "main"> {
  options: Parameters;
}

export async function describe(id: string, fields: Fields): Promise<Description> {
  const definition = await loadAnalysis(id);
  const chosen = (name: string): string | undefined => fields[name] || undefined;
  const options = await optionsOf(definition, chosen, memoryHost(new Map()));
  return { subject: definition.subject, main: definition.main, options };
}

/** Tableaux made from verse or pairs take several times as long as the analysis itself. */
const ON_DEMAND = "tableaux";

async function run(id: string, inputs: Inputs, tell?: Watcher): Promise<[Analysis, Found]> {
  const definition = await loadAnalysis(id);
  const hasText = inputs.subjects.length > 0 && "encoding" in definition.options;
  const request = hasText ? inUtf8(inputs) : inputs;
  return [definition, await runAnalysis(definition, request, pageHost(inputs, tell))];
}

/** Runs an analysis again, for an output that was left out of its result. */
export async function makeOutput(
  id: string,
  inputs: Inputs,
  option: string,
  tell: Watcher,
): Promise<string> {
  const [, { outputs = {} }] = await run(id, inputs, tell);
  return outputs[option]();
}

/** Runs any of the shared analyses, as the command would. With `tableaux`, that many are added. */
export async function analyse(
  id: string,
  inputs: Inputs,
  tell?: Watcher,
  tableaux = 0,
): Promise<Outcome> {
  const [definition, found] = await run(id, inputs, tell);
  const { methods, title, grammar, scored, stoppedAs } = found;
  const blocks = found.blocks();
  if (scored && tableaux > 0)
    blocks.push(...tableauBlocks(scored.data, { grammar, limit: tableaux }));
  const outputs: Output[] = [];
  for (const [option, content] of Object.entries(found.outputs ?? {})) {
    const spec = definition.options[option];
    if (spec?.kind !== "output") continue;
    const text = option === ON_DEMAND ? undefined : await content();
    outputs.push({ option, extension: spec.extension, text });
  }
  return {
    ...{ methods, title, grammar, outputs, stoppedAs },
    blocks: rewordBlocks(blocks, withFieldNames),
    sampling: scored && { seed: scored.sampling?.seed },
    stopped: wasStopped(),
  };
}
