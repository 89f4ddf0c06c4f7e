import type { Description } from "../engine/analyse.js";
import type { Inputs } from "../engine/inputs.js";
import type { Outcome } from "../engine/outcome.js";
import { ANOTHER, formOptions } from "../results/analysis-form.js";
import { type Result, resultOf } from "../results/result.js";
import { readForm } from "../ui/options.js";
import { stemOf } from "../ui/text.js";
import { dataInputs, dataVersion, withOptions } from "../work/inputs.js";
import type { ProjectState } from "../work/project.js";
import { isTable } from "../work/work.js";

/** More than these would make a command too long, so they go in a file. */
const MOST_WORDS = 20;

/** What an analysis is to be run on: the work's data, and the fields of its own form. */
export function inputsFor(id: string, description: Description, state: ProjectState): Inputs {
  const specs = formOptions(description, isTable(state));
  const { options: all, files } = readForm(specs, state.forms[id] ?? {});
  const { [ANOTHER]: another, ...options } = all;
  if (description.subject.literal) {
    const words = state.text?.match(/\S+/g) ?? [];
    if (words.length <= MOST_WORDS || !("file" in specs) || options.file)
      return { subjects: words, options, files };
    const file = `${stemOf(state.name)}-list.txt`;
    const listed = { options: { file }, files: { [file]: words.join("\n") } };
    return withOptions({ subjects: [], options, files }, listed);
  }
  const inputs = withOptions(dataInputs(state, description.options), { options, files });
  return another ? { ...inputs, subjects: [...inputs.subjects, `${another}`] } : inputs;
}

/** A result of this work, which says what it came from. `grammar` is a sentence about any that it used. */
export function resultFor(
  state: ProjectState,
  {
    id,
    inputs,
    outcome,
    name = id,
    grammar,
  }: { id: string; inputs: Inputs; outcome: Outcome; name?: string; grammar?: string },
): Result {
  const data =
    isTable(state) || state.text?.trim()
      ? `${state.name}, version ${dataVersion(state).slice(0, 6)}`
      : "those that come with Harmonia";
  const about = [`Data: ${data}.`, ...(state.warnings ?? []), grammar ?? []].flat().join(" ");
  return resultOf(id, inputs, outcome, `${stemOf(state.name)}-${name}`, about);
}
