import { datasetSize } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import { computed, defineComponent, type VNode } from "vue";
import { grammarFor } from "../explore/grammar.js";
import { type Runner, useRunner } from "../results/run.js";
import { Button, Notice } from "../ui/controls.js";
import { Tabs } from "../ui/tabs.js";
import type { Desk } from "../work/desk.js";
import { DataPanel } from "./panels/data.js";
import { RatingsPanel } from "./panels/ratings.js";
import { TaskPanel } from "./panels/task.js";
import { WeightsPanel } from "./panels/weights.js";
import { WugsPanel } from "./panels/wugs.js";
import { useReading } from "./reading.js";
import { tasks } from "./tasks.js";

const TABS = [
  { id: "data", label: "Data" },
  { id: "weights", label: "Weights" },
  ...tasks,
  { id: "wugs", label: "Wug words" },
  { id: "ratings", label: "Ratings" },
];

/** One piece of work. Its runs go on while another tab is shown, and end when it is put away. */
export const DeskView = defineComponent(
  ({ desk }: { desk: Desk }) => {
    const reading = useReading(desk);
    const runners = new Map(tasks.map((task) => [task, useRunner()]));
    const own = computed(() => desk.papers.value.grammar);
    const bench = computed(() => {
      const tableaux = reading.answer.value?.tableaux;
      return tableaux && { desk, tableaux, grammar: grammarFor(tableaux.data, own.value) };
    });
    const show = (tab: string): void => desk.set({ tab });

    function summary(): string {
      if (!bench.value)
        return reading.pending.value ? "Reading…" : "The tableaux cannot be read yet";
      const { tableaux, candidates, constraints } = datasetSize(bench.value.tableaux.data);
      const sizes = [counted(candidates, "candidate"), counted(constraints, "constraint")];
      return [counted(tableaux, "tableau", "tableaux"), ...sizes].join(", ");
    }

    function panel(tab: string): VNode {
      if (tab === "data") return <DataPanel desk={desk} reading={reading} />;
      const waiting = reading.pending.value;
      if (!bench.value) {
        const fix = <Button label="Show the problem" press={(): void => show("data")} />;
        if (waiting) return <p class="empty">Reading…</p>;
        return (
          <Notice
            tone="error"
            text="The tableaux have a problem to put right first."
            actions={fix}
          />
        );
      }
      if (tab === "wugs") return <WugsPanel bench={bench.value} />;
      if (tab === "ratings") return <RatingsPanel bench={bench.value} />;
      const task = tasks.find(({ id }) => id === tab);
      if (!task) return <WeightsPanel bench={bench.value} />;
      const runner = runners.get(task) as Runner;
      return (
        <TaskPanel key={tab} bench={bench.value} task={task} runner={runner} waiting={waiting} />
      );
    }

    return (): VNode => {
      const { tab } = desk.papers.value;
      return (
        <div aria-busy={reading.pending.value}>
          <div class="tab-bar">
            <Tabs tabs={TABS} current={tab} choose={show} />
            <span class="quiet size" role="status">
              {summary()}
            </span>
          </div>
          <div id="task" role="tabpanel" aria-labelledby={`tab-${tab}`}>
            {panel(tab)}
          </div>
        </div>
      );
    };
  },
  { props: ["desk"] },
);
