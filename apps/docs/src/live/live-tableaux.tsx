import { withBase } from "vitepress";
import { defineAsyncComponent, defineComponent, onMounted, ref, type VNode } from "vue";

const LivePanel = defineAsyncComponent(async () => (await import("./live-panel.js")).LivePanel);

/** What the build puts into the manual. Its props are URI-encoded. It loads nothing until opened. */
export const LiveTableaux = defineComponent(
  (props: { example?: string; text?: string; open?: string }) => {
    const [details, loaded] = [ref<HTMLDetailsElement>(), ref(false)];
    const load = (): void => {
      loaded.value ||= details.value?.open ?? false;
    };
    onMounted(load);
    const grammar = ref<string>();
    const changed = (next: object): void => {
      grammar.value = JSON.stringify(next);
    };
    return (): VNode => {
      const [example, text] = [props.example, props.text].map(
        (each) => each && decodeURIComponent(each),
      );
      const query = new URLSearchParams(example ? { example } : { text: text ?? "" });
      if (grammar.value) query.set("grammar", grammar.value);
      return (
        <details class="live" ref={details} open={props.open !== undefined} onToggle={load}>
          <summary>{`Try it: ${example ?? "these tableaux"}, with weights to drag`}</summary>
          {loaded.value && <LivePanel example={example} text={text} changed={changed} />}
          <a href={withBase(`/workbench.html?${query}`)}>Open in the workbench</a>
          {example && (
            <a href={withBase(`/examples/${props.example}`)} download={example}>
              Download the file
            </a>
          )}
        </details>
      );
    };
  },
  { props: ["example", "text", "open"] },
);
