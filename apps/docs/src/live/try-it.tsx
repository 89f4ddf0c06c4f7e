import { refDebounced } from "@vueuse/core";
import { withBase } from "vitepress";
import { defineComponent, ref, useId, type VNode } from "vue";
import { useEngine } from "../engine/client.js";
import type { Answer, Demonstration } from "../engine/demonstrations.js";
import { useLatest } from "../ui/latest.js";
import { valueIn, withFieldNames } from "../ui/text.js";

interface Props {
  analysis: Demonstration;
  label: string;
  text: string;
  /** What the build found for `text`, as URI-encoded JSON. */
  answers: string;
  /** The kind of work that its link starts. */
  material: string;
  link: string;
}

/** One analysis in a field of the home page. Nothing is fetched until the visitor types. */
export const TryIt = defineComponent(
  (props: Props) => {
    const [typed, id] = [ref(props.text), useId()];
    const asked = refDebounced(typed, 300);
    const built: Answer[] = JSON.parse(decodeURIComponent(props.answers));
    const engine = useEngine();
    const { answer, failure, pending } = useLatest(
      () => asked.value.trim(),
      async (text) => {
        if (!text || text === props.text) return text ? built : [];
        return engine.ask((jobs) => jobs.demonstrate(props.analysis, text));
      },
    );
    return (): VNode => {
      const isBuilt = typed.value === props.text;
      const isWaiting = !isBuilt && (pending.value || typed.value !== asked.value);
      const why = !isBuilt && failure.value;
      return (
        <section class="live try-it">
          <label for={id}>{props.label}</label>
          <input
            {...{ id, type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false }}
            value={typed.value}
            onInput={(event): void => {
              typed.value = valueIn(event);
            }}
          />
          <div class="answers" role="status">
            {isWaiting || why ? (
              <p class="quiet">{isWaiting ? "Working…" : withFieldNames(`${why}`)}</p>
            ) : (
              (isBuilt ? built : answer.value)?.map(([form, verdict]) => (
                <p>
                  <b>{form}</b> <span class="quiet">{verdict}</span>
                </p>
              ))
            )}
          </div>
          <a href={withBase(`/workbench.html?material=${props.material}`)}>{props.link}</a>
        </section>
      );
    };
  },
  { props: ["analysis", "label", "text", "answers", "material", "link"] },
);
