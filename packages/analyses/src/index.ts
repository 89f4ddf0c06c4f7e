export {
  type Analysis,
  analysis,
  type Chosen,
  type Outcome,
  type Request,
  type Subject,
} from "./analysis.js";
export { analyses, type Entry, type Material } from "./catalogue.js";
export type { BuiltInRun, Host, Provenance, TextStream, Watching } from "./host.js";
export { memoryHost } from "./memory-host.js";
export {
  type Given,
  type Parameter,
  type Parameters,
  readParameter,
  withFields,
} from "./parameters.js";
export { loadAnalysis, optionsOf, runAnalysis } from "./run.js";
export { isSerial } from "./shared/serial.js";
export { rewordBlocks } from "./wording.js";
