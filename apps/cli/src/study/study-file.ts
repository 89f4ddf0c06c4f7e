import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import type { Provenance } from "@harmonia/analyses";
import { InputError } from "@harmonia/core";
import { messageOf } from "@harmonia/core/authoring";
import type { Study } from "@harmonia/simulation";
import * as v from "valibot";
import type { Context } from "../context.js";

/** A study file is the record that every saved result carries, with a format version. */
export interface StudyFile extends Provenance<Study> {
  version: 1;
  settings: Study;
}

// `defineStudy` checks the settings themselves, against the learner.
const schema = v.object({
  version: v.literal(1),
  harmonia: v.string(),
  command: v.literal("simulate"),
  arguments: v.tuple([v.string()]),
  inputs: v.array(v.object({ path: v.string(), sha256: v.string() })),
  flags: v.record(v.string(), v.unknown()),
  settings: v.looseObject({
    settings: v.looseObject({}),
    sweep: v.record(v.string(), v.array(v.union([v.string(), v.number(), v.boolean()]))),
  }),
});

export function checkStudyFile(value: unknown, path: string): StudyFile {
  const { version } = Object(value);
  if (typeof version === "number" && version > 1) {
    throw new InputError(
      `${path} has format version ${version}, and this Harmonia reads version 1. Update Harmonia.`,
    );
  }
  const { success, issues } = v.safeParse(schema, value);
  if (success) return value as StudyFile;
  throw new InputError(`${path} is not a study: see "${v.getDotPath(issues[0]) ?? "version"}".`);
}

export function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${messageOf(error)}`);
  }
}

/** A saved study's paths start from its own folder, so that it can travel with its data. */
export async function loadStudyFile(context: Context, path: string): Promise<StudyFile> {
  const { decodeText } = await import("@harmonia/corpus");
  const text = await decodeText(await context.read(path));
  const file = checkStudyFile(parseJson(text, path), path);
  return movePaths(file, (input) => (isAbsolute(input) ? input : join(dirname(path), input)));
}

export function studyFileText(file: StudyFile, path: string): string {
  const moved = movePaths(file, (input) => relative(dirname(path), input));
  return `${JSON.stringify(moved, null, 2)}\n`;
}

/** Equal for two descriptions of one study, wherever its files lie. */
export function studyIdentity(file: StudyFile): string {
  const checksums = new Map(file.inputs.map(({ path, sha256 }) => [path, sha256]));
  return JSON.stringify(movePaths(file, (input) => checksums.get(input) ?? input));
}

/** Refuses inputs that have changed, and adds any that the saved study did not record. */
export function withInputs(file: StudyFile, read: StudyFile["inputs"]): StudyFile {
  const saved = new Map(file.inputs.map(({ path, sha256 }) => [resolve(path), sha256]));
  const added = read.filter(({ path, sha256 }) => {
    if ((saved.get(resolve(path)) ?? sha256) !== sha256) {
      throw new InputError(`${path} has changed since the study was saved: its checksum differs.`);
    }
    return !saved.has(resolve(path));
  });
  return { ...file, inputs: [...file.inputs, ...added] };
}

function movePaths(file: StudyFile, move: (path: string) => string): StudyFile {
  const paths = new Set(file.inputs.map(({ path }) => path).filter((path) => path !== "-"));
  const moved = <Value>(value: Value): Value | string =>
    typeof value === "string" && paths.has(value) ? move(value) : value;
  return {
    ...file,
    arguments: file.arguments.map(moved),
    inputs: file.inputs.map(({ path, sha256 }) => ({ path: moved(path), sha256 })),
    flags: Object.fromEntries(
      Object.entries(file.flags).map(([name, value]) => [name, moved(value)]),
    ),
  };
}
