import { isSerial } from "@harmonia/analyses";
import type { Grammar } from "@harmonia/core";
import { withBase } from "vitepress";
import { computed, defineComponent, ref, type VNode } from "vue";
import type { Mistake, Read } from "../../engine/read.js";
import { grammarFor } from "../../explore/grammar.js";
import { TableauxView } from "../../explore/tableaux-view.js";
import { Button } from "../../ui/controls.js";
import type { Fields } from "../../ui/options.js";
import { LoadText } from "../../ui/options-form.js";
import { valueIn } from "../../ui/text.js";

interface Props {
  fields: Fields;
  change(fields: Fields): void;
  read?: Read;
  grammar?: Grammar;
}

const SAMPLE = "*VoicedCoda: *[-sonorant, +voice]#\nMax: max\nIdent(voice): ident voice";

/** The analysis file, with any mistake marked in place, beside the tableaux that it gives. */
export const ConstraintEditor = defineComponent(
  (props: Props) => {
    const field = ref<HTMLTextAreaElement>();
    let isWanted = false;
    const type = (constraints: string): void => props.change({ ...props.fields, constraints });
    const [data, own] = [computed(() => props.read?.data), computed(() => props.grammar)];
    const grammar = computed(() => data.value && grammarFor(data.value, own.value));

    return (): VNode => {
      const [text, mistake] = [props.fields.constraints ?? "", props.read?.mistake];
      const [from, to] = mistake ? spanOf(text, mistake) : [0, 0];
      // It opens when there is a use for it, and is then left to the user.
      isWanted ||= Boolean(text || props.read?.problems?.some(({ row }) => !row));
      const goTo = (): void => {
        field.value?.focus();
        field.value?.setSelectionRange(from, to);
      };
      return (
        <details class="constraints" open={isWanted}>
          <summary>Define constraints, and have the violations counted</summary>
          <div class="split">
            <div>
              <div class="marked-text">
                <pre aria-hidden="true">
                  {text.slice(0, from)}
                  {mistake && <mark>{text.slice(from, to)}</mark>}
                  {`${text.slice(to)}\n`}
                </pre>
                <textarea
                  ref={field}
                  aria-label="Constraints"
                  aria-describedby="constraints-help"
                  aria-invalid={Boolean(mistake)}
                  placeholder={SAMPLE}
                  spellcheck={false}
                  value={text}
                  onInput={(event): void => type(valueIn(event))}
                />
              </div>
              <div id="constraints-help" aria-live="polite">
                {mistake ? (
                  <div class="notice error">
                    <p>{mistake.reason}</p>
                    <Button label={`Line ${mistake.line}, column ${mistake.column}`} press={goTo} />
                  </div>
                ) : (
                  <p class="quiet">
                    A constraint on each line: its name, a colon and what it bans. See{" "}
                    <a href={withBase("/guides/analysis-files.html")}>writing constraints</a>.
                  </p>
                )}
              </div>
              <LoadText take={type} />
            </div>
            {text.trim() && data.value && grammar.value && !isSerial(grammar.value) && (
              <TableauxView
                data={data.value}
                grammar={grammar.value}
                pageSize={3}
                isPartial={props.read?.isPartial}
              />
            )}
          </div>
        </details>
      );
    };
  },
  { props: ["fields", "change", "read", "grammar"] },
);

function spanOf(text: string, { line, column, length }: Mistake): [from: number, to: number] {
  const lines = text.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const end = start + (lines[line - 1]?.length ?? 0);
  const from = Math.min(start + column - 1, end);
  return [from, Math.min(from + Math.max(length, 1), end)];
}
