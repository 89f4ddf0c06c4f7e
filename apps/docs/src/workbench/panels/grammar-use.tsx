import { type Dataset, grammarToJson, type WeightedGrammar } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import type { VNode } from "vue";
import type { Inputs } from "../../engine/inputs.js";
import { unweighted } from "../../explore/grammar.js";
import { Notice } from "../../ui/controls.js";
import { stemOf } from "../../ui/text.js";
import { withOptions } from "../../work/inputs.js";
import { describeGrammar } from "../../work/origin.js";
import type { Project } from "../../work/project.js";

/** What the panels that apply the work's grammar are given. */
export interface GrammarUse {
  project: Project;
  data: Dataset;
  isPartial?: boolean;
  /** The work's grammar, with a weight for each constraint of the data. */
  grammar: WeightedGrammar;
}

/** Where the weights came from, and whether that is a reason to distrust them. */
export function grammarNote({ project, data }: GrammarUse): { text: string; stale: boolean } {
  const work = project.state.value;
  const { text, stale } = describeGrammar(work);
  const missing = work.grammar ? unweighted(data, work.grammar) : [];
  if (missing.length === 0) return { text, stale };
  return {
    text: `${text} The grammar has no weight for ${listNames(missing)}, so 1 is used.`,
    stale: true,
  };
}

export function GrammarNotice({ use }: { use: GrammarUse }): VNode {
  const { text, stale } = grammarNote(use);
  return <Notice tone={stale ? "warning" : undefined} text={text} />;
}

export function withGrammar(inputs: Inputs, { project, grammar }: GrammarUse): Inputs {
  const file = `${stemOf(project.state.value.name)}.grammar.json`;
  return withOptions(inputs, {
    options: { grammar: file },
    files: { [file]: grammarToJson(grammar) },
  });
}
