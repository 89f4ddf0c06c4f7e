import type { Work } from "./work/work.js";

/** A file that the site serves under `examples/`. */
export interface Example {
  name: string;
  /** Its place in the repository, unless the build makes it. */
  path?: string;
  /** What opens with it. */
  work?: Partial<Pick<Work, "material" | "wugs" | "forms">>;
}

export const COMPARATIVES_EXAMPLE = "english-comparatives.csv";
