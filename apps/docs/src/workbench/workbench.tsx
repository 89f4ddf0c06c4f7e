import type { Material } from "@harmonia/analyses";
import { grammarFromJson } from "@harmonia/core";
import { useEventListener } from "@vueuse/core";
import { defineComponent, onMounted, ref, type VNode, watch } from "vue";
import { Button, Notice } from "../ui/controls.js";
import { IpaKeys } from "../ui/ipa-keys.js";
import { attempt } from "../ui/message.js";
import { Toast } from "../ui/toast.js";
import { useAutosave } from "../work/autosave.js";
import { stateOf } from "../work/project.js";
import { newWork, type Work } from "../work/work.js";
import { FileBar } from "./file-bar.js";
import { materials } from "./materials.js";
import { type Opener, useOpener } from "./opening.js";
import { ProjectView } from "./project-view.js";
import { StartBar } from "./start-bar.js";

export const Workbench = defineComponent(() => {
  const autosave = useAutosave();
  const opener = useOpener(autosave);
  const showsKeys = ref(false);
  let projects = 0;
  watch(autosave.project, () => projects++, { flush: "sync" });

  onMounted(async () => {
    const asked = new URLSearchParams(location.search);
    // Otherwise a reload would open the example afresh, in place of the work done on it.
    history.replaceState(history.state, "", location.pathname);
    await autosave.resume();
    await openAsked(asked, opener);
    // Someone who has been dragging weights goes on where they were.
    if (asked.has("grammar")) autosave.project.value?.set({ tab: "weights" });
    if (!autosave.project.value) await opener.startFrom("tableaux");
    if (!autosave.project.value) await autosave.begin(stateOf(newWork()));
  });

  useEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    // A field that is being typed in has its own undo.
    const typing = 'textarea, input:not([type="range"], [data-typing="false"])';
    if ((event.target as Element).matches(typing)) return;
    event.preventDefault();
    autosave.project.value?.[key === "y" || event.shiftKey ? "redo" : "undo"]();
  });

  const toggleKeys = (): void => {
    showsKeys.value = !showsKeys.value;
  };
  const dismiss = (): void => {
    autosave.conflict.value = undefined;
  };

  return (): VNode => {
    const project = autosave.project.value;
    if (!project) return <p class="empty">Opening…</p>;
    const [failure, conflict] = [autosave.failure.value, autosave.conflict.value];
    return (
      <div class={["workbench", { hovering: opener.hovering.value }]}>
        <StartBar {...{ project, opener }} />
        <FileBar {...{ project, autosave, opener, toggleKeys }} showsKeys={showsKeys.value} />
        {failure && (
          <Notice
            tone="warning"
            text={`This browser is not keeping your work, so save it to a file. ${failure}`}
          />
        )}
        {conflict && (
          <Notice
            tone="warning"
            text={conflict}
            actions={<Button label="Dismiss" press={dismiss} />}
          />
        )}
        <ProjectView key={projects} project={project} />
        <IpaKeys shown={showsKeys.value} />
        <Toast />
      </div>
    );
  };
});

/** Opens what a link from another page asks for. */
async function openAsked(asked: URLSearchParams, opener: Opener): Promise<void> {
  const [example, text, grammar, material] = ["example", "text", "grammar", "material"].map(
    (name) => asked.get(name),
  );
  const extras: Partial<Work> = {};
  await attempt(() => {
    if (grammar)
      Object.assign(extras, { grammar: grammarFromJson(grammar), origin: { from: "the manual" } });
  });
  if (material && Object.hasOwn(materials, material)) extras.material = material as Material;
  if (text) await opener.openText(text, { material: "tableaux", ...extras });
  else if (example) await opener.openExample(example, extras);
  else if (extras.material) await opener.startFrom(extras.material);
}
