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
  material: v.optional(v.picklist(["tableaux", "trials", "words", "pairs", "verse", "text"])),
  grid,
  text: v.optional(v.string()),
  warnings: v.optional(v.array(v.string())),
  origin: v.optional(
    v.partial(
      v.object({ from: v.string(), data: v.string(), options: v.string(), byHand: v.boolean() }),
    ),
  ),
  separator: v.optional(v.string()),
  wugs: v.optional(grid, []),
  grammar: v.optional(v.unknown()),
  forms: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {}),
});

export function workToJson(work: Work): string {
  const { name, material, separator, warnings, forms, grammar, origin, wugs, grid, text } = work;
  const saved = {
    format: FORMAT,
    version: VERSION,
    ...{ name, material, separator, warnings, forms, grammar, origin, wugs, grid, text },
  };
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
