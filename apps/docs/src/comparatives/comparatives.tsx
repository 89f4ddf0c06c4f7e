import { useLocalStorage } from "@vueuse/core";
import { withBase } from "vitepress";
import { computed, defineComponent, type VNode } from "vue";
import { useEngine } from "../engine/client.js";
import type { Inputs } from "../engine/inputs.js";
import type { Jobs } from "../engine/worker.js";
import { COMPARATIVES_EXAMPLE } from "../examples.js";
import { AnalysisForm, formOptions } from "../results/analysis-form.js";
import { resultOf, staleness } from "../results/result.js";
import { ResultView, RunButton } from "../results/result-view.js";
import { type Runner, useRunner } from "../results/run.js";
import { fetchExample } from "../ui/files.js";
import { type Fields, readForm } from "../ui/options.js";
import { Toast } from "../ui/toast.js";
import { formVersion } from "../work/inputs.js";
import { keepRun, type RunId, restoreRuns, runs } from "./kept-runs.js";
import { withPaperLabels } from "./labels.js";
import { WordSearch } from "./word-search.js";

const ABOUT = "Data: the counts that come with Harmonia.";

export const Comparatives = defineComponent(() => {
  const [engine, learning, replicating] = [useEngine(), useRunner(), useRunner()];
  const fields = useLocalStorage<Fields>("harmonia-comparatives", { learner: "ur-induction" });
  const progress = computed(() => {
    const { value } = learning.progress;
    return value?.blocks ? { ...value, blocks: withPaperLabels(value.blocks) } : value;
  });

  function run(id: RunId, runner: Runner, event?: Event): void {
    event?.preventDefault();
    const given = { ...fields.value };
    const prepare = async (jobs: Jobs): Promise<Inputs> => {
      const { options, files } = readForm(formOptions(await jobs.describe(id, given), true), given);
      if (id === "replicate") return { subjects: [], options, files };
      const counts = await (await fetchExample(COMPARATIVES_EXAMPLE)).text();
      return {
        subjects: [COMPARATIVES_EXAMPLE],
        options,
        files: { ...files, [COMPARATIVES_EXAMPLE]: counts },
      };
    };
    void runner.start(id, prepare, (outcome, inputs) => {
      const basis = { data: "", form: formVersion(given) };
      const blocks = withPaperLabels(outcome.blocks);
      const result = {
        ...resultOf(id, inputs, outcome, `comparatives-${id}`, ABOUT),
        basis,
        blocks,
      };
      keepRun(id, { result, inputs });
    });
  }
  void restoreRuns().then(() => runs.value.learn || run("learn", learning));

  function view(id: RunId, runner: Runner): VNode {
    const shown = runs.value[id];
    const stale = shown && staleness(shown.result, { data: "", form: formVersion(fields.value) });
    return <ResultView runner={runner} {...shown} stale={stale} />;
  }

  return (): VNode => (
    <div class="comparatives">
      <WordSearch engine={engine} grammar={runs.value.learn?.result.grammar} />
      <h2>Change the decay, and learn again</h2>
      <p>
        The faster UR constraints decay, the more often a word must be heard to keep its habit. See{" "}
        <a href={withBase("/comparatives/study.html")}>the study</a>, or take the counts to{" "}
        <a href={withBase(`/workbench.html?example=${COMPARATIVES_EXAMPLE}`)}>the workbench</a>.
      </p>
      <div class="split">
        <form
          class="settings"
          aria-label="Learner options"
          onSubmit={(event): void => run("learn", learning, event)}
        >
          <RunButton label="Learn again" runner={learning} />
          <AnalysisForm
            engine={engine}
            id="learn"
            ofTable
            main={["decayRule", "decayRate", "seed"]}
            fields={fields.value}
            change={(next): void => {
              fields.value = next;
            }}
          />
        </form>
        {view("learn", { ...learning, progress })}
      </div>
      <h2>Test the paper's claims</h2>
      <p>This runs every analysis of the paper on these counts, with the options above.</p>
      <form onSubmit={(event): void => run("replicate", replicating, event)}>
        <RunButton label="Replicate" runner={replicating} />
      </form>
      {view("replicate", replicating)}
      <Toast />
    </div>
  );
});
