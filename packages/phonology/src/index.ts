export { ARPABET, arpabetChart, chartFor } from "./charts/arpabet.js";
export { type Chart, type ChartRow, createChart, withRows } from "./charts/chart.js";
export type { FeatureValue } from "./charts/features.js";
export { ipaChart } from "./charts/ipa.js";
export { chartFromRows, readChart, writeChart } from "./charts/read.js";
export type { Segment } from "./charts/segment.js";
export { markValues, variantsOf } from "./charts/variants.js";
export { type FeatureTest, matches } from "./classes/matrix.js";
export {
  type ClassOptions,
  membersOf,
  type NaturalClass,
  naturalClasses,
  type SegmentSet,
  setOf,
  smallestClasses,
} from "./classes/natural-classes.js";
export { Break, type Form } from "./forms/form.js";
export { isSpaced, type Segmenter, type SegmenterOptions, segmenter } from "./forms/segmenter.js";
export {
  isEnglishOnset,
  type Syllable,
  type SyllableRules,
  sonorityRules,
  syllabify,
  syllableStarts,
} from "./forms/syllables.js";
export { writeForm } from "./forms/write.js";
export { didYouMean } from "./problems.js";
