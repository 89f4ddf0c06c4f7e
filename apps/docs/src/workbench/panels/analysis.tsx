import type { Entry } from "@harmonia/analyses";
import { withBase } from "vitepress";
import { defineComponent, nextTick, type VNode } from "vue";
import type { Engine } from "../../engine/client.js";
import type { Inputs } from "../../engine/inputs.js";
import type { Jobs } from "../../engine/worker.js";
import { AnalysisForm } from "../../results/analysis-form.js";
import { type Basis, optionsInWords, staleness } from "../../results/result.js";
import { ResultView, RunButton } from "../../results/result-view.js";
import type { Runner } from "../../results/run.js";
import { useLatest } from "../../ui/latest.js";
import { capitalised } from "../../ui/text.js";
import { dataVersion, formVersion } from "../../work/inputs.js";
import type { Project, ProjectState } from "../../work/project.js";
import { isTable } from "../../work/work.js";
import { GUIDES } from "../guides.js";
import { inputsFor, resultFor } from "../request.js";

interface Props {
  project: Project;
  entry: Entry;
  engine: Engine;
  runner: Runner;
}

const NO_FIELDS = {};

/** Any analysis of the catalogue: its form, and its latest result. */
export const AnalysisPanel = defineComponent(
  ({ project, entry, engine, runner }: Props) => {
    const { id, label } = entry;
    const basisOf = (state: ProjectState): Basis => ({
      data: dataVersion(state),
      form: formVersion(state.forms[id]),
    });
    const prepare = async (jobs: Jobs, state: ProjectState): Promise<Inputs> =>
      inputsFor(id, await jobs.describe(id, state.forms[id] ?? {}), state);
    // A result keeps no copy of its files. While it is current, they are the work's.
    const present = useLatest(
      () => JSON.stringify([basisOf(project.state.value), project.state.value.name]),
      () => engine.ask((jobs) => prepare(jobs, project.state.value)),
    );

    async function run(event: Event): Promise<void> {
      event.preventDefault();
      const [form, state] = [event.currentTarget as HTMLElement, project.state.value];
      await runner.start(
        id,
        (jobs) => prepare(jobs, state),
        (outcome, inputs) => {
          const basis = basisOf(state);
          const title = outcome.title ?? `${label}: ${state.name}`;
          const made = { ...resultFor(state, { id, inputs, outcome }), basis, title };
          project.set({ results: { ...project.state.value.results, [id]: made }, touched: true });
          if (outcome.grammar && isTable(state)) {
            const origin = { from: label, data: basis.data, options: optionsInWords(inputs) };
            project.setGrammar(outcome.grammar, origin);
          }
        },
      );
      await nextTick();
      if (!runner.progress.value && !runner.abandoned.value) reveal(form.nextElementSibling);
    }

    return (): VNode => {
      const state = project.state.value;
      const result = state.results[id];
      const stale = result && staleness(result, basisOf(state));
      return (
        <div class="split">
          <form class="settings" aria-label={`${label} options`} onSubmit={run}>
            <RunButton label={label} runner={runner} />
            <AnalysisForm
              {...{ engine, id }}
              ofTable={isTable(state)}
              fields={state.forms[id] ?? NO_FIELDS}
              change={(fields): void => project.setForm(id, fields)}
            />
            {GUIDES[id] && (
              <p>
                <a href={withBase(`/${GUIDES[id]}.html`)}>Read the guide</a>
              </p>
            )}
          </form>
          <ResultView
            runner={runner}
            result={result}
            stale={stale && `${stale} Run it again.`}
            inputs={stale || present.pending.value ? undefined : present.answer.value}
            empty={`${capitalised(entry.summary)}. Press ${label} to begin.`}
          />
        </div>
      );
    };
  },
  { props: ["project", "entry", "engine", "runner"] },
);

/** On a narrow screen the result, or the failure, is below the form, and out of sight. */
function reveal(result: Element | null): void {
  if (result && result.getBoundingClientRect().top > 0.7 * innerHeight) result.scrollIntoView();
}
