import type { Dataset } from "@harmonia/core";

/** The numbers of a data set. A `rowUr` of −1 is a row that no UR constraint favours. */
export type Choices = Omit<
  Dataset,
  "constraints" | "shortNames" | "words" | "parses" | "surfaces" | "urs"
>;
