import type { Dataset } from "./dataset.js";

/** A grammar laid out against one data set: what evaluators read and learners change in place. */
export interface Weighting {
  /** A weight for each column. */
  readonly weights: Float64Array;
  /** A weight for each of the data's URs; 0 where there is no UR constraint. */
  readonly lexical: Float64Array;
  /** 1 where a UR constraint exists. Under noise or ranking, one at 0 differs from none. */
  readonly present: Uint8Array;
}

export function emptyWeighting(data: Dataset): Weighting {
  return {
    weights: new Float64Array(data.constraints.length),
    lexical: new Float64Array(data.urs.length),
    present: new Uint8Array(data.urs.length),
  };
}
