export { type Estimate, estimate } from "./estimate.js";
export * from "./job.js";
export type { Measures } from "./measure.js";
export * from "./simulate.js";
export {
  defineStudy,
  jobCount,
  type Level,
  type Study,
  type StudyPlan,
  studyOptions,
} from "./study.js";
export * from "./summary.js";
