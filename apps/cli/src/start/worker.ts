import { loadProgram } from "./load.js";

await loadProgram("simulate").runWorker();
