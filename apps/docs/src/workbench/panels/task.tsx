import { nextTick, type VNode } from "vue";
import { learners } from "../../engine/learners.js";
import { ResultView, RunButton } from "../../results/result-view.js";
import type { Runner } from "../../results/run.js";
import { Select } from "../../ui/controls.js";
import { ModelSelect } from "../../ui/model-select.js";
import { type Fields, flagsOf } from "../../ui/options.js";
import { OptionsForm } from "../../ui/options-form.js";
import { capitalised, stemOf } from "../../ui/text.js";
import { type Bench, sourceWords } from "../bench.js";
import { learningChoice, learnTask } from "../learn-task.js";
import { sideFiles } from "../side-files.js";
import type { Task } from "../tasks.js";

export function TaskPanel(props: {
  bench: Bench;
  task: Task;
  runner: Runner;
  waiting: boolean;
}): VNode {
  const { bench, task, runner } = props;
  const { desk, tableaux } = bench;
  const papers = desk.papers.value;
  const fields = papers.forms[task.id] ?? {};
  const result = papers.results[task.id];
  const stale = result?.edition !== papers.edition;
  const change = (next: Fields): void => desk.setForm(task.id, next);

  function run(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLElement;
    void runner.start(
      () => task.job(tableaux, fields),
      (outcome) => {
        const command = [task.id, ...sourceWords(papers), ...flagsOf(task.flags(fields, outcome))];
        const name = `${stemOf(papers.name)}-${task.id}`;
        const made = { ...outcome, name, command, edition: papers.edition };
        desk.set({ results: { ...desk.papers.value.results, [task.id]: made }, touched: true });
        if (outcome.grammar)
          desk.edit({ grammar: outcome.grammar }, `the weights from ${task.label}`);
        void nextTick(() => reveal(form.nextElementSibling));
      },
    );
  }

  return (
    <div class="split">
      <form class="settings" aria-label={`${task.label} options`} onSubmit={run}>
        <RunButton label={task.label} runner={runner} disabled={props.waiting} />
        {task === learnTask && <LearnerChoice fields={fields} change={change} />}
        <OptionsForm
          specs={task.specs(fields)}
          main={task.main}
          fields={fields}
          change={change}
          loaders={sideFiles}
        />
      </form>
      <ResultView
        runner={runner}
        result={result}
        stale={stale}
        data={stale ? undefined : tableaux.data}
        empty={task.intro}
      />
    </div>
  );
}

/** On a narrow screen the result is below the form, and out of sight. */
function reveal(result: Element | null): void {
  if (result && result.getBoundingClientRect().top > 0.7 * innerHeight) result.scrollIntoView();
}

function LearnerChoice({
  fields,
  change,
}: {
  fields: Fields;
  change(fields: Fields): void;
}): VNode {
  const { learner, model } = learningChoice(fields);
  return (
    <div class="options">
      <div>
        <Select
          label="Learner"
          value={learner.id}
          choices={learners.map(({ id }) => [id, id])}
          choose={(id): void => change({ ...fields, learner: id })}
        />
        <p class="quiet">{`${capitalised(learner.summary)}.`}</p>
      </div>
      <ModelSelect
        value={model}
        among={learner.models}
        choose={(id): void => change({ ...fields, model: id })}
      />
    </div>
  );
}
