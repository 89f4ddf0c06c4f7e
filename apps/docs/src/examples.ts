import type { Material } from "@harmonia/analyses";

/** A file that the site serves under `examples/`. */
export interface Example {
  name: string;
  /** Its place in the repository, unless the build makes it. */
  path?: string;
  /** Left out: tableaux. */
  material?: Material;
  /** A served file of wug words that opens with it. */
  wugs?: string;
  /** The fields that it opens with, by form. */
  forms?: Record<string, Record<string, string>>;
}

export const COMPARATIVES_EXAMPLE = "english-comparatives.csv";
