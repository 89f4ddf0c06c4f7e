import type { FeatureValue } from "./features.js";

/** A chart makes each segment once, so segments can be compared with `===` and used as keys. */
export interface Segment {
  /** One spelling for all the ways of typing it. A stressed vowel begins with its mark: `ˈa`. */
  readonly symbol: string;
  /** In the order of the chart's features. */
  readonly values: readonly FeatureValue[];
  /** Whether it is a vowel or a syllabic consonant. */
  readonly syllabic: boolean;
  /** Its number among the segments that the chart has made so far. */
  readonly id: number;
  /** The same segment without stress or tone, if it has either. */
  readonly plain?: Segment;
}
