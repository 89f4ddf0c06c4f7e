import { InputError } from "@harmonia/core";
import { listNames, optionLabel } from "@harmonia/core/authoring";
import type { Analysis, Chosen, Request } from "./analysis.js";
import { analyses } from "./catalogue.js";
import type { Host } from "./host.js";
import { type Parameters, readParameters } from "./parameters.js";

export async function loadAnalysis(id: string): Promise<Analysis> {
  const entry = analyses.find((each) => each.id === id);
  if (entry) return (await entry.load()).definition;
  const known = listNames(
    analyses.map((each) => each.id),
    30,
  );
  throw new InputError(`There is no analysis "${id}". There are ${known}.`);
}

/** All of an analysis's options, given the choices that others depend on. */
export async function optionsOf(
  { options, moreOptions }: Pick<Analysis, "options" | "moreOptions">,
  chosen: Chosen,
  host: Pick<Host, "load">,
): Promise<Parameters> {
  const more = (await moreOptions?.(chosen, host)) ?? {};
  const taken = Object.keys(more).find((name) => Object.hasOwn(options, name));
  if (taken) throw new InputError(`Two options are both named ${optionLabel(taken)}.`);
  return { ...options, ...more };
}

/**
 * Checks a request, and runs it.
 *
 * @example
 * const host = memoryHost(new Map([["words.csv", bytes]]));
 * const request = { subjects: ["words.csv"], options: { sigma: 10 } };
 * const { weights } = (await runAnalysis(await loadAnalysis("fit"), request, host)).json();
 */
export async function runAnalysis<Within extends Host, Result>(
  definition: Analysis<Parameters, Within, Result>,
  { subjects, options }: Request,
  host: Within,
): Promise<Result> {
  const { name, optional, many } = definition.subject;
  if (subjects.length === 0 && !optional) throw new InputError(`Name the ${name} to analyse.`);
  if (subjects.length > 1 && !many) throw new InputError(`Name only one ${name}.`);
  const specs = await optionsOf(definition, (option) => options[option]?.toString(), host);
  return definition.run({ subjects, options: readParameters(specs, options) }, host);
}
