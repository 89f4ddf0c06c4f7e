export * from "./ur-induction.js";
