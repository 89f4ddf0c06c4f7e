import { analyses } from "@harmonia/analyses";
import { datasetSize } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import { computed, defineComponent, type VNode } from "vue";
import { useEngine } from "../engine/client.js";
import { grammarFor } from "../explore/grammar.js";
import { progressText } from "../results/progress.js";
import { type Runner, useRunner } from "../results/run.js";
import { Button, Notice } from "../ui/controls.js";
import { Menu } from "../ui/menu.js";
import { Tabs } from "../ui/tabs.js";
import type { Project } from "../work/project.js";
import { isTable } from "../work/work.js";
import { analysesOf } from "./materials.js";
import { AnalysisPanel } from "./panels/analysis.js";
import { DataPanel } from "./panels/data.js";
import { RatingsPanel } from "./panels/ratings.js";
import { TextPanel } from "./panels/text.js";
import { WeightsPanel } from "./panels/weights.js";
import { WugsPanel } from "./panels/wugs.js";
import { useReading } from "./reading.js";

const GRAMMAR_PANELS = { weights: WeightsPanel, wugs: WugsPanel, ratings: RatingsPanel };

const LABELS = new Map([
  ...analyses.map(({ id, label }) => [id, label] as const),
  ...Object.entries({ data: "Data", weights: "Weights", wugs: "Wug words", ratings: "Ratings" }),
]);

/** The panels that have a tab of their own. The others of a table are under More. */
const FIRST = {
  tableaux: ["data", "weights", "fit", "learn", "rank", "typology", "wugs", "ratings"],
  trials: ["data", "regress", "fit", "compare"],
};

/** One piece of work. Its runs go on while another tab is shown, and end when it is put away. */
export const ProjectView = defineComponent(
  ({ project }: { project: Project }) => {
    const engine = useEngine();
    const reading = useReading(project);
    const runners = new Map(analyses.map(({ id }) => [id, useRunner()]));
    const own = computed(() => project.state.value.grammar);
    const use = computed(() => {
      const { data, isPartial } = reading.answer.value ?? {};
      return data && { project, data, isPartial, grammar: grammarFor(data, own.value) };
    });
    const show = (tab: string): void => project.set({ tab });

    function summary(): string {
      const { material, text = "", grid } = project.state.value;
      if (!isTable({ material })) return counted(text.match(/^.*\S/gm)?.length ?? 0, "line");
      if (reading.progress.value) return progressText(reading.progress.value, "Reading");
      if (!use.value) {
        if (material === "trials") return counted(Math.max(0, grid.length - 1), "row");
        return reading.pending.value ? "Reading…" : "The tableaux cannot be read yet";
      }
      const { tableaux, candidates, constraints } = datasetSize(use.value.data);
      const sizes = [counted(candidates, "candidate"), counted(constraints, "constraint")];
      return [counted(tableaux, "tableau", "tableaux"), ...sizes].join(", ");
    }

    function panel(tab: string): VNode {
      if (tab === "data") {
        return isTable(project.state.value) ? (
          <DataPanel {...{ project, reading }} />
        ) : (
          <TextPanel project={project} />
        );
      }
      const entry = analyses.find(({ id }) => id === tab);
      if (!entry) {
        const Panel = GRAMMAR_PANELS[tab as keyof typeof GRAMMAR_PANELS];
        if (use.value) return <Panel use={use.value} />;
        return reading.pending.value ? <p class="empty">{summary()}</p> : unreadable();
      }
      // The form is there even so, since a serial analysis reads the table in its own way.
      const isSerial = project.state.value.forms[tab]?.serial === "true";
      const lacksTableaux = entry.material === "tableaux" && !use.value && !reading.pending.value;
      return (
        <div key={tab}>
          {lacksTableaux && !isSerial && unreadable()}
          <AnalysisPanel {...{ project, entry, engine }} runner={runners.get(tab) as Runner} />
        </div>
      );
    }

    function unreadable(): VNode {
      const text =
        project.state.value.material === "trials"
          ? "This needs tableaux. Under Data, say how the trials are to be counted."
          : "The tableaux have a problem to put right first.";
      const actions = <Button label="Show the problem" press={(): void => show("data")} />;
      return <Notice tone="error" {...{ text, actions }} />;
    }

    return (): VNode => {
      const { material = "tableaux", tab: wanted } = project.state.value;
      const grammarPanels = isTable({ material }) ? Object.keys(GRAMMAR_PANELS) : [];
      const all = ["data", ...analysesOf(material).map(({ id }) => id), ...grammarPanels];
      const tab = all.includes(wanted) ? wanted : "data";
      const first = new Set([...(FIRST[material as keyof typeof FIRST] ?? all), tab]);
      const named = (id: string): { id: string; label: string } => ({
        id,
        label: LABELS.get(id) ?? id,
      });
      const more = all
        .filter((id) => !first.has(id))
        .map((id) => ({ ...named(id), pick: (): void => show(id) }));
      return (
        <div aria-busy={reading.pending.value}>
          <div class="tab-bar">
            <div class="tab-row">
              <Tabs tabs={[...first].map(named)} current={tab} choose={show} />
              {more.length > 0 && <Menu label="More" name="More analyses" items={more} />}
            </div>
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
  { props: ["project"] },
);
