import type { VNode } from "vue";
import type { Inputs } from "../engine/inputs.js";
import { Notice } from "../ui/controls.js";
import { Menu } from "../ui/menu.js";
import { Blocks } from "./blocks.js";
import { Command } from "./command.js";
import { reportItems } from "./downloads.js";
import { outputItems } from "./outputs.js";
import type { Result } from "./result.js";
import type { Runner } from "./run.js";

/** Submits its form, or stops the run. It is one button, so that the focus stays on it. */
export function RunButton(props: { label: string; runner: Runner }): VNode {
  const { runner } = props;
  const running = runner.progress.value !== undefined;
  const onClick = (event: MouseEvent): void => {
    // The second click of a double click means what the first did.
    if (running || event.detail > 1) event.preventDefault();
    if (running && event.detail <= 1) runner.stop();
  };
  return (
    <button type="submit" class={["button", { primary: !running }]} onClick={onClick}>
      {running ? "Stop" : props.label}
    </button>
  );
}

/** A run as it goes, and then its result. `inputs` are given if the result was made from them. */
export function ResultView(props: {
  runner: Pick<Runner, "progress" | "failure"> & Partial<Pick<Runner, "abandoned">>;
  result?: Result;
  inputs?: Inputs;
  /** Why the result is not current. */
  stale?: string;
  empty?: string;
}): VNode {
  const { result, inputs, stale, runner } = props;
  const [progress, failure] = [runner.progress.value, runner.failure.value];
  const shown = progress || failure ? undefined : result;
  const items = shown && [
    ...reportItems(() => shown, inputs, stale),
    ...outputItems(shown, inputs),
  ];
  // A report ends with its diagnostics, but on a long page they would be missed there.
  const notes = shown?.blocks.findLast((block) => block.kind === "notes");
  const lifted = notes?.kind === "notes" ? notes.items : [];
  const blocks = progress?.blocks ?? shown?.blocks.filter((block) => block !== notes);
  return (
    <div class="result">
      <div class="toolbar spread">
        <span class="quiet" role="status">
          {progress
            ? `${progress.label ?? "Running"}…`
            : status(shown, stale, runner.abandoned?.value)}
        </span>
        {progress && <ProgressBar share={progress.share} />}
        {items && <Menu label="Download" items={items} />}
      </div>
      {failure && <Notice tone="error" text={failure} />}
      {shown && stale && <Notice tone="warning" text={stale} />}
      {shown?.about && <p class="quiet about">{shown.about}</p>}
      {!progress && !failure && !result && props.empty && <p class="empty">{props.empty}</p>}
      {lifted.length > 0 && (
        <ul class="notice warning notes" aria-label="Notes">
          {lifted.map((text) => (
            <li>{text}</li>
          ))}
        </ul>
      )}
      {blocks && <Blocks key="blocks" blocks={blocks} />}
      {shown && (
        <footer>
          <h2>To repeat this run</h2>
          {shown.methods && <p class="quiet">{shown.methods}</p>}
          {shown.stopped && !shown.stoppedAs && (
            <p class="quiet">The command runs on to the end.</p>
          )}
          {inputs && <Command words={shown.command} inputs={inputs} />}
          {stale && !inputs && (
            <p class="quiet">Run it again, and the command that repeats it will be here.</p>
          )}
        </footer>
      )}
    </div>
  );
}

/** With no value, a bar shows only that work goes on. Vue cannot take a value away, hence the keys. */
function ProgressBar({ share }: { share?: number }): VNode {
  return share === undefined ? (
    <progress key="unknown" aria-label="Progress" />
  ) : (
    <progress key="known" aria-label="Progress" value={share} />
  );
}

function status(result?: Result, stale?: string, abandoned?: boolean): string {
  if (abandoned) return result ? "Stopped. The result below is from an earlier run." : "Stopped.";
  if (result?.seconds === undefined) return "";
  if (stale) return "Out of date";
  return `${result.stopped ? "Stopped after" : "Finished in"} ${result.seconds.toFixed(2)} s`;
}
