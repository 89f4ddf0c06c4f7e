export * from "./document.js";
export * from "./figure.js";
export * from "./numbers.js";
export * from "./terminal/terminal.js";
export * from "./views/grammar.js";
export * from "./views/predictions.js";
