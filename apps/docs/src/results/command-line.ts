import type { GivenOptions } from "@harmonia/core";
import { optionLabel } from "@harmonia/core/authoring";
import type { Inputs } from "../engine/inputs.js";

export type Shell = "posix" | "powershell";

/** Options as words of a command line. */
export function flagsOf(options: GivenOptions): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const label = optionLabel(name);
    if (typeof value === "boolean") return `--${value ? "" : "no-"}${label}`;
    return [value ?? []].flat().flatMap((each) => [`--${label}`, String(each)]);
  });
}

/** The words after `harmonia` that run an analysis on these inputs. */
export function commandOf(id: string, { subjects, source, options }: Inputs): string[] {
  const [path, ...reading] = source ?? subjects.slice(0, 1);
  return [id, ...(path ? [path] : []), ...subjects.slice(1), ...reading, ...flagsOf(options)];
}

/** Double quotes mean the same in every shell, so the two lines differ only where those will not do. */
export function commandLine(words: readonly string[], shell: Shell = "posix"): string {
  const quoted = (word: string): string => {
    if (/^[\w./=:+-]+$/.test(word)) return word;
    if (!/["$`\\!%“”„]/.test(word)) return `"${word}"`;
    const escaped =
      shell === "posix" ? word.replaceAll("'", "'\\''") : word.replace(/['‘’]/g, "$&$&");
    return `'${escaped}'`;
  };
  return ["harmonia", ...words].map(quoted).join(" ");
}
