import type { Parameters } from "@harmonia/analyses";
import type { Inputs } from "../engine/inputs.js";
import { delimited } from "../grid/delimited.js";
import { type Fields, readForm } from "../ui/options.js";
import { stemOf } from "../ui/text.js";
import type { ProjectState } from "./project.js";
import { readingOptions } from "./reading-options.js";
import { isTable, type Work } from "./work.js";

/** The work's data as a file, with those of the options for reading it that `specs` has. */
export function dataInputs(
  work: Work & Pick<ProjectState, "source">,
  specs: Parameters = readingOptions,
): Inputs {
  const text = dataText(work);
  const name = `${stemOf(work.name)}-data.${extensionOf(work)}`;
  const usable = Object.entries(readingOptions).filter(
    ([option]) => isTable(work) && option in specs,
  );
  const { options, files } = readForm(Object.fromEntries(usable), work.forms.reading ?? {});
  if (!text.trim() && !isTable(work)) return { subjects: [], options, files };
  return { subjects: [name], source: work.source, options, files: { ...files, [name]: text } };
}

/** The same inputs, with more options and the files that those name. */
export function withOptions(
  inputs: Inputs,
  more: Partial<Pick<Inputs, "options" | "files">>,
): Inputs {
  return {
    ...inputs,
    options: { ...inputs.options, ...more.options },
    files: { ...inputs.files, ...more.files },
  };
}

/** Differs whenever the data or the way of reading them does, and is the same again after Undo. */
export function dataVersion(work: Work): string {
  const text = dataText(work);
  if (text !== latest.text) latest = { text, version: fingerprint(text) };
  return fingerprint(latest.version + (isTable(work) ? formVersion(work.forms.reading) : ""));
}

let latest = { text: "", version: "" };

export function formVersion(fields: Fields = {}): string {
  const filled = Object.entries(fields).filter(([, text]) => text.trim());
  return fingerprint(JSON.stringify(filled.sort(([a], [b]) => (a < b ? -1 : 1))));
}

/** Text that was opened from a table is still one, and some readers go by the name. */
function extensionOf(work: Work): string {
  if (isTable(work)) return work.separator === "\t" ? "txt" : "csv";
  if (/\.csv$/i.test(work.name)) return "csv";
  return /\.(?:tsv|xls[xm]?|ods)$/i.test(work.name) ? "tsv" : "txt";
}

function dataText(work: Work): string {
  return isTable(work) ? delimited(work.grid, work.separator) : (work.text ?? "");
}

/** FNV-1a, twice with different primes, so that two versions all but never share one. */
function fingerprint(text: string): string {
  let [first, second] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return [first, second].map((half) => (half >>> 0).toString(36)).join("");
}
