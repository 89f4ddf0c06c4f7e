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

/** What an analysis is to be run on: the work's data, and the fields of its own form. */
export function inputsFor(id: string, description: Description, state: ProjectState): Inputs {
  const specs = formOptions(description, isTable(state));
  const { options: all, files } = readForm(specs, state.forms[id] ?? {});
  const { [ANOTHER]: another, ...options } = all;
  if (description.subject.literal) {
    return { subjects: state.text?.match(/\S+/g) ?? [], options, files };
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
    inputs.subjects.length > 0
      ? `${state.name}, version ${dataVersion(state).slice(0, 6)}`
      : "those that come with Harmonia";
  const about = [`Data: ${data}.`, ...(state.warnings ?? []), grammar ?? []].flat().join(" ");
  return resultOf(id, inputs, outcome, `${stemOf(state.name)}-${name}`, about);
}
