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

/** What needs no quotes. PowerShell splits other words that begin with a dash. */
const BARE = /^(?:--[a-z][\w-]*|-[\d.]+|(?!-)[\w./=:+-]+)$/;

/** Double quotes mean the same in every shell, so the two lines differ only where those will not do. */
export function commandLine(words: readonly string[], shell: Shell = "posix"): string {
  const quoted = (word: string): string => {
    if (BARE.test(word)) return word;
    if (!/["$`\\!%“”„]/.test(word)) return `"${word}"`;
    if (shell === "posix") return `'${word.replaceAll("'", "'\\''")}'`;
    return `'${word.replace(/['‘’]/g, "$&$&").replace(/(\\*)"/g, '$1$1\\"')}'`;
  };
  const line = ["harmonia", ...words].map(quoted).join(" ");
  // The PowerShell that comes with Windows drops a " that has no backslash. Later ones can be told to do the same.
  return shell === "powershell" && words.some((word) => word.includes('"'))
    ? `& { $PSNativeCommandArgumentPassing = 'Legacy'; ${line} }`
    : line;
}
