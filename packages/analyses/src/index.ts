export * from "./check/blocks.js";
export * from "./compare/blocks.js";
export * from "./compare/methods.js";
export * from "./fit/blocks.js";
export * from "./rank/blocks.js";
export * from "./regress/blocks.js";
export * from "./simulate/blocks.js";
export * from "./typology/blocks.js";
