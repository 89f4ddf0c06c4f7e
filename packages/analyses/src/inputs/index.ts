export { loadGrammar } from "./grammar.js";
export { loadLearner } from "./learners.js";
export { chosenModel, modelOptions } from "./model.js";
export {
  type LoadedTableaux,
  loadTableaux,
  type TableauxOptions,
  tableauxOptions,
} from "./tableaux.js";
