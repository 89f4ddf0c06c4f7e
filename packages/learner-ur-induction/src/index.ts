export { urInduction } from "./ur-induction.js";
