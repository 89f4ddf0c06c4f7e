import type { Material } from "@harmonia/analyses";
import type { VNode } from "vue";
import type { Project } from "../work/project.js";
import { analysesOf, materials } from "./materials.js";
import type { Opener } from "./opening.js";

/** Begins new work from whatever the user has in hand. The present work moves to Recent. */
export function StartBar({ project, opener }: { project: Project; opener: Opener }): VNode {
  const { material: present = "tableaux" } = project.state.value;
  const offered = (Object.keys(materials) as Material[]).filter(
    (each) => analysesOf(each).length > 0,
  );
  return (
    <nav class="start-bar" aria-label="Start new work">
      <span class="quiet">Start from</span>
      {offered.map((material) => (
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
