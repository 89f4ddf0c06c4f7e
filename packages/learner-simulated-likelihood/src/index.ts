export { simulatedLikelihood } from "./learner.js";
