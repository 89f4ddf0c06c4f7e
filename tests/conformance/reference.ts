import { join, resolve } from "node:path";

/** The path of a file among the reference data, which are other people's and are read in place. */
export function reference(path: string): string {
  const folder = process.env.HARMONIA_REFERENCE_DATA;
  if (!folder) throw new Error("Set HARMONIA_REFERENCE_DATA to the folder of reference data.");
  return join(resolve(folder), path);
}
