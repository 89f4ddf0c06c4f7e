import { proxy } from "comlink";
import { createEngine } from "../engine/client.js";
import type { Inputs } from "../engine/inputs.js";
import type { Output, Progress } from "../engine/outcome.js";
import { download } from "../ui/files.js";
import type { MenuItem } from "../ui/menu.js";
import { attempt, message } from "../ui/message.js";
import { capitalised } from "../ui/text.js";
import { progressText } from "./progress.js";
import type { Result } from "./result.js";

/** The files that a result's command could write. One that is yet to be made needs the inputs. */
export function outputItems({ name, command, outputs = [] }: Result, inputs?: Inputs): MenuItem[] {
  return outputs.flatMap((output) => {
    const { option, text } = output;
    if (text !== undefined) return outputItem(name, output, () => text);
    return inputs ? outputItem(name, output, () => make(command[0], inputs, option)) : [];
  });
}

export function outputItem(
  stem: string,
  { option, extension }: Output,
  text: () => string | Promise<string>,
): MenuItem {
  const named = { save: "grammar", tableaux: "tableaux" }[option];
  return {
    label: capitalised(named ?? /^\.([a-z-]+)\./.exec(extension)?.[1] ?? "all rows"),
    detail: extension.replace(/^.*\./, "."),
    pick: (): unknown => attempt(async () => download(stem + extension, await text())),
  };
}

async function make(id: string, inputs: Inputs, option: string): Promise<string> {
  const engine = createEngine();
  const offer = { label: "Stop", press: engine.end };
  const isShown = (): boolean => message.value?.offer?.press === engine.end;
  const show = (progress: Progress): void => {
    message.value = { text: progressText(progress, "Making the file"), offer };
  };
  show({});
  try {
    const watch = proxy((progress: Progress): unknown => isShown() && show(progress));
    return await engine.ask((jobs) => jobs.makeOutput(id, inputs, option, watch));
  } finally {
    engine.end();
    if (isShown()) message.value = undefined;
  }
}
