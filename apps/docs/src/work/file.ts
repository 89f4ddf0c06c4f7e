import { InputError } from "@harmonia/core";
import { checkGrammar } from "@harmonia/core/authoring";
import * as v from "valibot";
import type { Work } from "./work.js";

const FORMAT = "harmonia-workbench";
const VERSION = 1;

export const WORK_EXTENSION = ".workbench.json";

const grid = v.array(v.array(v.string()));
const schema = v.object({
  version: v.literal(VERSION),
  name: v.string(),
  grid,
  separator: v.optional(v.string()),
  wugs: v.optional(grid, []),
  grammar: v.optional(v.unknown()),
  forms: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {}),
});

export function workToJson({ name, separator, forms, grammar, wugs, grid }: Work): string {
  const saved = { format: FORMAT, version: VERSION, name, separator, forms, grammar, wugs, grid };
  return `${JSON.stringify(saved)}\n`;
}

/** Goes by the content, so a file may be renamed. The format is the first thing in it. */
export async function isWorkFile(file: File): Promise<boolean> {
  if (file.name.endsWith(WORK_EXTENSION)) return true;
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, 4096).text());
}

export function workFromJson(text: string, source: string): Work {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({})), text);
  if (!json.success) throw new InputError(`${source} is damaged: it is not complete JSON.`);
  const { version } = json.output;
  if (typeof version === "number" && version > VERSION) {
    throw new InputError(
      `${source} has format version ${version}, and this workbench reads version ${VERSION}. Open it in a newer Harmonia.`,
    );
  }
  const parsed = v.safeParse(schema, json.output, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new InputError(`${source} is damaged at "${v.getDotPath(issue)}". ${issue.message}.`);
  }
  const { version: _, grammar, ...work } = parsed.output;
  if (grammar === undefined) return work;
  return { ...work, grammar: checkGrammar(grammar, `The grammar in ${source}`) };
}
