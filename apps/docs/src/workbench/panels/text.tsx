import type { VNode } from "vue";
import { Button, Notice } from "../../ui/controls.js";
import { valueIn } from "../../ui/text.js";
import type { Project } from "../../work/project.js";
import { analysesOf, materials } from "../materials.js";

/** The page stands still while a browser lays out a field with more than these. */
const [MOST_CHARACTERS, MOST_LINES] = [200_000, 5000];

const TOO_LONG =
  "This is too long to edit here, so only its start is shown. All of it is analysed. To change it, edit the file and open it again.";

/** Data that are a list or a poem. */
export function TextPanel({ project }: { project: Project }): VNode {
  const { material = "text", text = "" } = project.state.value;
  const { label, help } = materials[material];
  const isLong = text.length > MOST_CHARACTERS || text.split("\n").length > MOST_LINES;
  return (
    <div class="text-data">
      <p id="text-help">{help} Type or paste your own, or drop a file on the page.</p>
      {isLong && <Notice text={TOO_LONG} />}
      <textarea
        aria-label={label}
        aria-describedby="text-help"
        spellcheck={false}
        wrap={material === "text" ? "soft" : "off"}
        readonly={isLong}
        value={isLong ? `${text.slice(0, MOST_CHARACTERS / 20)}…` : text}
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
