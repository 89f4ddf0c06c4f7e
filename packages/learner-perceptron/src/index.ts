export * from "./gla.js";
export * from "./perceptron.js";
