import { type Settings, type Training, trainInChunks } from "@harmonia/core";
import { resolveSettings } from "@harmonia/core/authoring";
import { formatCell, runMethods, traceFigures } from "@harmonia/report";
import { learnerOf } from "./learners.js";
import { BEAT, type Outcome, scoredBlocks, type Tableaux, type Watcher } from "./outcome.js";

let stopped = false;

/** Ends this worker's run after its present chunk. The run still answers, with what it has. */
export function stopLearning(): void {
  stopped = true;
}

export async function learn(
  { data, notes }: Tableaux,
  learnerId: string,
  given: Settings,
  watch: Watcher,
): Promise<Outcome> {
  const learner = learnerOf(learnerId);
  const settings = resolveSettings(learner, given);
  const traceEvery = Math.ceil(settings.steps / 100) || 1;
  const chunks = trainInChunks(learner, data, { ...settings, traceEvery });

  const conclude = ({
    grammar,
    status,
    trace,
    diagnostics,
  }: Omit<Training, "settings">): Outcome => {
    const steps = `${formatCell(status.step, "count")} steps from seed ${settings.seed}`;
    const text = `${learner.id} under ${settings.model.id}: ${stopped ? "stopped after " : ""}${steps}.`;
    const scored = { data, notes: [...notes, ...diagnostics] };
    const stop = stopped ? ` It was stopped after ${formatCell(status.step, "count")} steps.` : "";
    return {
      blocks: [
        { kind: "paragraph", text },
        ...traceFigures(trace),
        ...scoredBlocks(scored, grammar, settings.seed),
      ],
      methods: runMethods(learner, settings) + stop,
      grammar,
      seed: settings.seed,
      stoppedAt: stopped ? status.step : undefined,
    };
  };

  for (let told = performance.now(); ; ) {
    const chunk = chunks.next();
    if (chunk.done) return conclude(chunk.value);
    if (performance.now() - told < BEAT) continue;
    const { trace, grammar, ...status } = chunk.value;
    const blocks = traceFigures(trace);
    for (const { figure } of blocks) {
      if (figure.type === "chart") figure.x.domain = [0, settings.steps];
    }
    watch({ share: status.step / status.steps, blocks });
    // A message from the page gets in only while the worker is idle.
    await new Promise((resume) => setTimeout(resume));
    if (stopped)
      return conclude({ grammar: grammar(), status, trace: [...trace], diagnostics: [] });
    told = performance.now();
  }
}
