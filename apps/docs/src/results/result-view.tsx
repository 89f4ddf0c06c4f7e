import type { Dataset } from "@harmonia/core";
import type { VNode } from "vue";
import { Notice } from "../ui/controls.js";
import { Menu } from "../ui/menu.js";
import { Blocks } from "./blocks.js";
import { Command } from "./command.js";
import { grammarItem, reportItems } from "./downloads.js";
import type { Result } from "./result.js";
import type { Runner } from "./run.js";

/** Submits its form, or stops the run. It is one button, so that the focus stays on it. */
export function RunButton(props: { label: string; runner: Runner; disabled?: boolean }): VNode {
  const { runner } = props;
  const running = runner.progress.value !== undefined;
  const onClick = (event: Event): void => {
    if (!running) return;
    event.preventDefault();
    runner.stop();
  };
  return (
    <button
      type="submit"
      class={["button", { primary: !running }]}
      disabled={props.disabled && !running}
      onClick={onClick}
    >
      {running ? "Stop" : props.label}
    </button>
  );
}

/** A run as it goes, and then its result. `data` is given if the result was made from it. */
export function ResultView(props: {
  runner: Pick<Runner, "progress" | "failure">;
  result?: Result;
  data?: Dataset;
  stale?: boolean;
  empty?: string;
}): VNode {
  const { result, data, stale } = props;
  const [progress, failure] = [props.runner.progress.value, props.runner.failure.value];
  const shown = progress || failure ? undefined : result;
  const items = shown && [
    ...reportItems(() => shown, data),
    ...(shown.grammar ? [grammarItem(`${shown.name}.grammar.json`, shown.grammar)] : []),
  ];
  // A report ends with its diagnostics, but on a long page they would be missed there.
  const last = shown?.blocks.at(-1);
  const notes = last?.kind === "notes" ? last : undefined;
  const blocks = progress?.blocks ?? shown?.blocks.filter((block) => block !== notes);
  const ended = shown?.stoppedAt === undefined ? "Finished in" : "Stopped after";
  return (
    <div class="result">
      <div class="toolbar spread">
        <span class="quiet" role="status">
          {progress && "Running…"}
          {shown?.seconds !== undefined && `${ended} ${shown.seconds.toFixed(2)} s`}
        </span>
        {progress && <progress aria-label="Progress" value={progress.share} />}
        {items && <Menu label="Download" items={items} />}
      </div>
      {failure && <Notice tone="error" text={failure} />}
      {shown && stale && (
        <Notice tone="warning" text="The tableaux have changed since this run. Run it again." />
      )}
      {!progress && !failure && !result && props.empty && <p class="empty">{props.empty}</p>}
      {notes?.items.map((text) => (
        <Notice tone="warning" text={text} />
      ))}
      {blocks && <Blocks key="blocks" blocks={blocks} />}
      {shown && (
        <footer>
          <h2>To repeat this run</h2>
          {shown.methods && <p class="quiet">{shown.methods}</p>}
          <Command words={shown.command} data={data} />
        </footer>
      )}
    </div>
  );
}
