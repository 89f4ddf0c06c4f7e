import type { VNode } from "vue";
import { Button } from "../../ui/controls.js";
import { valueIn } from "../../ui/text.js";
import type { Project } from "../../work/project.js";
import { analysesOf, materials } from "../materials.js";

/** Data that are a list or a poem. */
export function TextPanel({ project }: { project: Project }): VNode {
  const { material = "text", text = "" } = project.state.value;
  const { label, help } = materials[material];
  return (
    <div class="text-data">
      <p id="text-help">{help} Type or paste your own, or drop a file on the page.</p>
      <textarea
        aria-label={label}
        aria-describedby="text-help"
        spellcheck={false}
        wrap="off"
        value={text}
        onInput={(event): void => project.edit({ text: valueIn(event) }, "typing", true)}
      />
      <div class="toolbar">
        {analysesOf(material).map(({ id, label: name, summary }) => (
          <Button
            key={id}
            label={`Go to ${name}`}
            title={summary}
            press={(): void => project.set({ tab: id })}
          />
        ))}
      </div>
    </div>
  );
}
