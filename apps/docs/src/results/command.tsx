import { useClipboard } from "@vueuse/core";
import { defineComponent, type VNode } from "vue";
import { fileBytes, type Inputs } from "../engine/inputs.js";
import { Button } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { commandLine } from "./command-line.js";

/** The command line that repeats a run, with each file that it names and the user does not have. */
export const Command = defineComponent(
  (props: { words: string[]; inputs: Inputs }) => {
    const { copy, copied } = useClipboard({ legacy: true });
    const shell = navigator.userAgent.includes("Windows") ? "powershell" : "posix";
    return (): VNode => {
      const line = commandLine(props.words, shell);
      const files = Object.entries(props.inputs.files).filter(([name]) =>
        props.words.includes(name),
      );
      return (
        <div class="command">
          <code>{line.split(" ").flatMap((word, at) => [at > 0 && " ", <span>{word}</span>])}</code>
          <div class="toolbar small">
            <Button
              label={copied.value ? "Copied" : "Copy command"}
              press={(): Promise<void> => copy(line)}
            />
            {files.map(([name, text]) => (
              <Button
                key={name}
                label={`Get ${name}`}
                press={(): void => download(name, fileBytes(text))}
              />
            ))}
          </div>
        </div>
      );
    };
  },
  { props: ["words", "inputs"] },
);
