export { type Implication, implications, type TOrder, tOrder } from "./t-order.js";
export {
  type BoundedCandidate,
  factorialTypology,
  type Language,
  type TableauCandidate,
  type Typology,
  type TypologyOptions,
  type TypologyProgress,
  typologyInChunks,
  typologyOptions,
} from "./typology.js";
