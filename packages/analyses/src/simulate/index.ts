import {
  type Group,
  jobCount,
  type Row,
  runJob,
  type Simulation,
  summariser,
} from "@harmonia/simulation";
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
    const { rows, summary } = await host.watch("Simulating", runJobs(plan));
    return {
      ...studyOutcome(plan.learner.id, plan.study, summary, plan),
      outputs: { out: () => rowsToCsv(plan.study, rows) },
    };
  },
});

function* runJobs(simulation: Simulation): Generator<number, { rows: Row[]; summary: Group[] }> {
  const [summary, jobs] = [summariser(simulation.study), jobCount(simulation.study)];
  const rows: Row[] = [];
  for (let job = 0; job < jobs; job++) {
    for (const row of runJob(simulation, job)) {
      summary.add(row);
      rows.push(row);
    }
    yield (job + 1) / jobs;
  }
  return { rows, summary: summary.groups() };
}
