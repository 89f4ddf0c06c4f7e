export { boundaryP, chiSquareP, normalP } from "./p-values.js";
