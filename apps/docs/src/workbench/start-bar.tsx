import type { Material } from "@harmonia/analyses";
import type { VNode } from "vue";
import type { Project } from "../work/project.js";
import { materials } from "./materials.js";
import type { Opener } from "./opening.js";

/** Begins new work from whatever the user has in hand. The present work moves to Recent. */
export function StartBar({ project, opener }: { project: Project; opener: Opener }): VNode {
  const { material: present = "tableaux" } = project.state.value;
  return (
    <nav class="start-bar" aria-label="Start new work">
      <span class="quiet">Start from</span>
      {(Object.keys(materials) as Material[]).map((material) => (
        <button
          type="button"
          key={material}
          aria-current={material === present}
          title={materials[material].help}
          onClick={(): Promise<void> => opener.startFrom(material)}
        >
          {materials[material].label}
        </button>
      ))}
    </nav>
  );
}
