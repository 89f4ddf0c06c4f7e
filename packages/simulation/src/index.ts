export { type Estimate, estimate } from "./estimate.js";
export { type Row, runJob, type Simulation } from "./job.js";
export type { Measures } from "./measure.js";
export { simulate, simulateInChunks, tidyRow } from "./simulate.js";
export {
  defineStudy,
  jobCount,
  type Level,
  type Study,
  type StudyPlan,
  studyOptions,
} from "./study.js";
export { type Group, type Summariser, summariser } from "./summary.js";
