/** A file that the site serves under `examples/`. */
export interface Example {
  name: string;
  /** Its place in the repository, unless the build makes it. */
  path?: string;
  /** The served files that open with it. */
  wugs?: string;
  ratings?: string;
}

export const COMPARATIVES_EXAMPLE = "english-comparatives.csv";
