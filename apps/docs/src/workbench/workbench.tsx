import { useEventListener } from "@vueuse/core";
import { defineComponent, onMounted, type VNode, watch } from "vue";
import { Notice } from "../ui/controls.js";
import { Toast } from "../ui/toast.js";
import { papersOf } from "../work/desk.js";
import { useKeeper } from "../work/keeper.js";
import { newWork } from "../work/work.js";
import { DeskView } from "./desk-view.js";
import { FileBar } from "./file-bar.js";
import { useOpener } from "./opening.js";

const FIRST_EXAMPLE = "loanwords.csv";

export const Workbench = defineComponent(() => {
  const keeper = useKeeper();
  const opener = useOpener(keeper);
  let desks = 0;
  watch(keeper.desk, () => desks++, { flush: "sync" });

  onMounted(async () => {
    const asked = new URLSearchParams(location.search);
    // Otherwise a reload would open the example afresh, in place of the work done on it.
    history.replaceState(history.state, "", location.pathname);
    await keeper.resume();
    const [example, text] = [asked.get("example"), asked.get("text")];
    if (text) await opener.openText(text);
    else if (example || !keeper.desk.value) await opener.openExample(example ?? FIRST_EXAMPLE);
    if (!keeper.desk.value) await keeper.begin(papersOf(newWork()));
  });

  useEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    // A field that is being typed in has its own undo.
    const typing = 'textarea, input:not([type="range"], [data-typing="false"])';
    if ((event.target as Element).matches(typing)) return;
    event.preventDefault();
    keeper.desk.value?.[key === "y" || event.shiftKey ? "redo" : "undo"]();
  });

  return (): VNode => {
    const desk = keeper.desk.value;
    if (!desk) return <p class="empty">Opening…</p>;
    const failure = keeper.failure.value;
    return (
      <div class={["workbench", { hovering: opener.hovering.value }]}>
        <FileBar desk={desk} keeper={keeper} opener={opener} />
        {failure && (
          <Notice
            tone="warning"
            text={`This browser is not keeping your work, so save it to a file. ${failure}`}
          />
        )}
        <DeskView key={desks} desk={desk} />
        <Toast />
      </div>
    );
  };
});
