import { evaluators } from "@harmonia/core/authoring";
import type { VNode } from "vue";
import { Select } from "./controls.js";

export function ModelSelect(props: { value: string; choose(id: string): void }): VNode {
  const choices = evaluators.map(({ id, summary }) => [id, summary.split(":")[0]] as const);
  return <Select label="Model" value={props.value} choices={choices} choose={props.choose} />;
}
