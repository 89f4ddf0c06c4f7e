import { withBase } from "vitepress";
import { defineComponent, shallowRef, type VNode } from "vue";
import { useEngine } from "../engine/client.js";
import type { Outcome, Tableaux } from "../engine/outcome.js";
import { COMPARATIVES_EXAMPLE } from "../examples.js";
import { exportName } from "../results/downloads.js";
import type { Result } from "../results/result.js";
import { ResultView, RunButton } from "../results/result-view.js";
import { useRunner } from "../results/run.js";
import { attempt } from "../ui/files.js";
import { type Fields, flagsOf } from "../ui/options.js";
import { OptionsForm } from "../ui/options-form.js";
import { Toast } from "../ui/toast.js";
import { learningOptions, learnTask } from "../workbench/learn-task.js";
import { WordSearch } from "./word-search.js";

export const Comparatives = defineComponent(() => {
  const [engine, learning, replicating] = [useEngine(), useRunner(), useRunner()];
  const fields = shallowRef<Fields>({ learner: "ur-induction", decayRule: "idle" });
  const [tableaux, learned, replicated] = [
    shallowRef<Tableaux>(),
    shallowRef<Result>(),
    shallowRef<Result>(),
  ];

  function learn(event?: Event): void {
    event?.preventDefault();
    const [data, given] = [tableaux.value, fields.value];
    if (!data) return;
    void learning.start(
      () => learnTask.job(data, given),
      (outcome) => {
        const flags = flagsOf(learnTask.flags(given, outcome));
        const command = ["learn", exportName("comparatives", "json"), ...flags];
        learned.value = { ...outcome, name: "comparatives-learn", command };
      },
    );
  }

  function replicate(event: Event): void {
    event.preventDefault();
    const given = fields.value;
    void replicating.start(
      () => {
        const options = learningOptions(given);
        return {
          perform: (jobs, watch): Promise<Outcome> => jobs.analyse("replicate", { options }, watch),
        };
      },
      (outcome) => {
        const command = ["replicate", ...flagsOf(learnTask.flags(given, outcome))];
        replicated.value = { ...outcome, name: "replication", command };
      },
    );
  }

  void attempt(async () => {
    tableaux.value = await engine.ask((jobs) => jobs.comparativesData());
    learn();
  });

  return (): VNode => (
    <div class="comparatives">
      <WordSearch engine={engine} grammar={learned.value?.grammar} />
      <h2>Change the decay, and learn again</h2>
      <p>
        The faster UR constraints decay, the more often a word must be heard to keep its habit. See{" "}
        <a href={withBase("/comparatives/study.html")}>the study</a>, or take the counts to{" "}
        <a href={withBase(`/workbench.html?example=${COMPARATIVES_EXAMPLE}`)}>the workbench</a>.
      </p>
      <div class="split">
        <form class="settings" aria-label="Learner options" onSubmit={learn}>
          <RunButton label="Learn again" runner={learning} disabled={!tableaux.value} />
          <OptionsForm
            specs={learnTask.specs(fields.value)}
            main={["decayRule", "decayRate", "seed"]}
            fields={fields.value}
            change={(next): void => {
              fields.value = next;
            }}
          />
        </form>
        <ResultView
          runner={learning}
          result={learned.value}
          data={tableaux.value?.data}
          empty="Nothing has been learned yet."
        />
      </div>
      <h2>Test the paper's claims</h2>
      <p>This runs every analysis of the paper on these counts, with the options above.</p>
      <form onSubmit={replicate}>
        <RunButton label="Replicate" runner={replicating} />
      </form>
      <ResultView runner={replicating} result={replicated.value} />
      <Toast />
    </div>
  );
});
