export { gla } from "./gla.js";
export { perceptron } from "./perceptron.js";
