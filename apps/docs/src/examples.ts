import type { Work } from "./work/work.js";

/** A file that the site serves under `examples/`. */
export interface Example {
  name: string;
  /** Its place in the repository, if it is tableaux that the manual can show with weights to drag. */
  path?: string;
  /** What opens with it. */
  work?: Partial<Pick<Work, "material" | "wugs" | "forms">>;
}

export const COMPARATIVES_EXAMPLE = "english-comparatives.csv";
