import { evaluators } from "@harmonia/core/authoring";

export const MODEL_NAMES = new Map(
  evaluators.map(({ id, summary }) => [id, summary.split(":")[0]]),
);

const SPELT_OUT = new Map([
  ...MODEL_NAMES,
  ...Object.entries({
    gla: "Gradual Learning Algorithm",
    rcd: "Recursive demotion",
    bcd: "Biased demotion",
    lfcd: "Low-faithfulness demotion",
    rip: "Robust Interpretive Parsing",
    eip: "Expected Interpretive Parsing",
  }),
]);

/** A choice as a menu shows it. The short name stays, since messages and the manual use it. */
export function choiceLabel(choice: string): string {
  const name = SPELT_OUT.get(choice);
  return name ? `${choice}: ${name}` : choice || "not set";
}
