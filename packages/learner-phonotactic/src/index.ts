export { type Automaton, combine } from "./automaton/automaton.js";
export {
  type Counter,
  counterMachine,
  countViolations,
  type Machine,
} from "./automaton/machine.js";
export { type Pattern, patternMachines } from "./automaton/patterns.js";
export { sampleStrings } from "./automaton/sample.js";
export { packStrings, type Strings } from "./automaton/strings.js";
export { StringSums } from "./automaton/sums.js";
export { fitWeights, type WeightFit, type WeightSettings } from "./fit/weights.js";
