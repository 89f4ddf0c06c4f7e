import { readApriori } from "@harmonia/corpus";
import type { Host } from "../host.js";
import { type Given, type Parameters, pick } from "../parameters.js";

export const aprioriFile = {
  aprioriFile: {
    kind: "file",
    help: "rankings that must hold: one on each line, or OTSoft's a-priori table",
  },
} as const;

/** The options that `specs` declares, with a file's a-priori rankings added to those typed. */
export async function pickWithApriori<Specs extends Parameters>(
  host: Host,
  specs: Specs,
  options: Given<typeof aprioriFile> & { apriori?: readonly string[] },
): Promise<Given<Specs>> {
  if (!options.aprioriFile) return pick(specs, options);
  const { bytes, name } = await host.read(options.aprioriFile);
  const apriori = [...(options.apriori ?? []), ...(await readApriori(bytes, { name }))];
  return pick(specs, { ...options, apriori });
}
