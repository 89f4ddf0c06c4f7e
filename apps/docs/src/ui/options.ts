import type { GivenOptions, OptionSpec, OptionSpecs, OptionValue } from "@harmonia/core";
import { messageOf, optionLabel, readOption } from "@harmonia/core/authoring";

/** What stands in a form's fields, as typed. A list has an item a line. */
export type Fields = Readonly<Record<string, string>>;

/** Undefined for a field that is blank or holds the default. */
function readField(name: string, spec: OptionSpec, text = ""): OptionValue | undefined {
  // A tab at the start of a line is a blank first cell.
  const lines = text.split("\n").map((line) => line.trimEnd().replace(/^ +/, ""));
  if (!lines.some(Boolean)) return undefined;
  const value = readOption(name, spec, spec.kind === "list" ? lines.filter(Boolean) : text);
  return value === spec.default ? undefined : value;
}

export function fieldProblem(name: string, spec: OptionSpec, text?: string): string | undefined {
  try {
    readField(name, spec, text);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** The options that the user has changed. Fields of other learners and models are passed over. */
export function readFields(specs: OptionSpecs, fields: Fields): GivenOptions {
  const values = Object.entries(specs).map(([name, spec]) => [
    name,
    readField(name, spec, fields[name]),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** The same options as words of a command line. */
export function flagsOf(options: GivenOptions): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const label = optionLabel(name);
    if (typeof value === "boolean") return `--${value ? "" : "no-"}${label}`;
    return [value ?? []].flat().flatMap((each) => [`--${label}`, String(each)]);
  });
}

/** Words quoted for a POSIX shell. */
export function commandLine(words: readonly string[]): string {
  const quoted = (word: string): string =>
    /^[\w./=:,+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["harmonia", ...words].map(quoted).join(" ");
}
