import { type Row, simulateInChunks } from "@harmonia/simulation";
import { analysis, type Outcome } from "../analysis.js";
import { choiceOfLearner } from "../inputs/learning.js";
import { tableauxSubject } from "../inputs/tableaux.js";
import { rowsToCsv, studyOutcome } from "./outcome.js";
import { defaultLearner, planOptions, planStudy } from "./plan.js";

// For a host that shares the runs out among threads or machines.
export { rowsToCsv, studyOutcome } from "./outcome.js";
export {
  defaultLearner,
  loadStudyData,
  type Plan,
  planOptions,
  planStudy,
  restoreStudy,
} from "./plan.js";

export const definition = analysis({
  subject: tableauxSubject,
  options: {
    ...planOptions,
    out: { kind: "output", extension: ".csv", group: "Output", help: "write every row as CSV" },
  },
  ...choiceOfLearner(defaultLearner),
  main: ["learner", "model", "steps", "runs", "sweep", "generations"],
  async run(request, host): Promise<Outcome> {
    const plan = await planStudy(request, host);
    const rows: Row[] = [];
    const chunks = simulateInChunks(plan, (row) => rows.push(row));
    const summary = await host.watch("Simulating", chunks);
    return {
      ...studyOutcome(plan.learner.id, plan.study, summary, plan),
      outputs: { out: () => rowsToCsv(plan.study, rows) },
    };
  },
});
