import type { Dataset } from "@harmonia/core";
import { useClipboard } from "@vueuse/core";
import { defineComponent, type VNode } from "vue";
import { Button } from "../ui/controls.js";
import { commandLine } from "../ui/options.js";
import { exportName, exportTableaux } from "./downloads.js";

/** The command line that repeats a run, with its tableaux if they are in no file yet. */
export const Command = defineComponent(
  (props: { words: string[]; data?: Dataset }) => {
    const { copy, copied } = useClipboard({ legacy: true });
    return (): VNode => {
      const { words, data } = props;
      const [line, file, ending] = [commandLine(words), words[1], exportName("", "json")];
      return (
        <div class="command">
          <code>{line}</code>
          <div class="toolbar small">
            <Button
              label={copied.value ? "Copied" : "Copy command"}
              press={(): Promise<void> => copy(line)}
            />
            {data && file?.endsWith(ending) && (
              <Button
                label="Get its tableaux file"
                press={(): Promise<void> =>
                  exportTableaux(file.slice(0, -ending.length), data, "json")
                }
              />
            )}
          </div>
        </div>
      );
    };
  },
  { props: ["words", "data"] },
);
