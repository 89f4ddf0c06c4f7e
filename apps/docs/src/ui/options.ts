import { type Parameter, type Parameters, readParameter } from "@harmonia/analyses";
import type { GivenOptions, OptionValue } from "@harmonia/core";
import { messageOf, optionLabel } from "@harmonia/core/authoring";
import { plainNumber } from "./numbers.js";

/** What stands in a form's fields, as typed. A list has an item a line, and a file is its text. */
export type Fields = Readonly<Record<string, string>>;

/** All that a field can hold. A learner or a model is one of those suggested, as a page runs no modules. */
export function choicesOf(spec: Parameter): readonly string[] | undefined {
  if (spec.kind === "choice") return spec.choices;
  return spec.kind === "text" && spec.suggestions?.includes(spec.unset ?? "")
    ? spec.suggestions
    : undefined;
}

/** What a field stands for while it is blank. */
export function defaultOf(spec: Parameter): string {
  if ("default" in spec) return spec.default?.toString() ?? "";
  return spec.kind === "text" && choicesOf(spec) ? `${spec.unset}` : "";
}

/** Undefined for a field that is blank, holds the default, or holds a choice no longer on offer. */
function readField(name: string, spec: Parameter, text = ""): OptionValue | undefined {
  if (!text.trim() || text === defaultOf(spec)) return undefined;
  if (spec.kind === "file") return text;
  if (spec.kind === "text" && choicesOf(spec)?.includes(text) === false) return undefined;
  if (spec.kind === "number") return readParameter(name, spec, plainNumber(text, spec.whole));
  const lines = text.split("\n").map((line) => line.trim());
  return readParameter(name, spec, spec.kind === "list" ? lines.filter(Boolean) : text.trim());
}

export function fieldProblem(name: string, spec: Parameter, text?: string): string | undefined {
  try {
    readField(name, spec, text);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Those options that go with what is chosen in the other fields. */
export function relevant(specs: Parameters, fields: Fields): Parameters {
  const chosen = (name: string): string =>
    specs[name] ? `${readField(name, specs[name], fields[name]) ?? defaultOf(specs[name])}` : "";
  const applies = ({ only = {}, kind }: Parameter): boolean =>
    !["data", "files", "output"].includes(kind) &&
    Object.entries(only).every(([name, values]) => values.includes(chosen(name)));
  return Object.fromEntries(Object.entries(specs).filter(([, spec]) => applies(spec)));
}

/** The options that the user has changed, and the text of each file that they name. */
export function readForm(
  specs: Parameters,
  fields: Fields,
): { options: GivenOptions; files: Record<string, string> } {
  const options: Record<string, OptionValue> = {};
  const files: Record<string, string> = {};
  for (const [name, spec] of Object.entries(relevant(specs, fields))) {
    const value = readField(name, spec, fields[name]);
    if (value === undefined) continue;
    options[name] = spec.kind === "file" ? `${optionLabel(name)}.txt` : value;
    if (spec.kind === "file") files[`${options[name]}`] = `${value}`;
  }
  return { options, files };
}
