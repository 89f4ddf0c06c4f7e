import type { FigureBlock } from "@harmonia/report";
import { useElementSize } from "@vueuse/core";
import { useData } from "vitepress";
import { computed, defineComponent, ref, type VNode } from "vue";
import { Button, Notice } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { useLatest } from "../ui/latest.js";
import { attempt } from "../ui/message.js";
import type { FigureFormat } from "./figure-files.js";

export const FigureView = defineComponent(
  (props: { block: FigureBlock }) => {
    const { isDark } = useData();
    const frame = ref<HTMLElement>();
    const { width } = useElementSize(frame);
    // In steps, so that it is not drawn again for every pixel of a resize.
    const room = computed(() => 20 * Math.floor(width.value / 20));
    const { answer: svg, failure } = useLatest(
      () => [props.block, { dark: isDark.value, room: room.value }] as const,
      async ([block, look]) => {
        if (look.room === 0) return undefined;
        const { draw } = await import("./figure-files.js");
        // A task for each figure lets clicks in between them.
        await new Promise((resume) => setTimeout(resume));
        return draw(block, look).svg.replace('role="img"', 'aria-hidden="true"');
      },
    );

    async function save(format: FigureFormat): Promise<void> {
      const { draw, render } = await import("./figure-files.js");
      download(`${props.block.name}.${format}`, await render(draw(props.block), format));
    }

    return (): VNode => (
      <figure class="piece figure">
        <div
          ref={frame}
          role="img"
          aria-label={props.block.caption}
          tabindex={0}
          innerHTML={svg.value}
        />
        {failure.value && <Notice tone="error" text={failure.value} />}
        <div class="toolbar small">
          {(["svg", "png", "pdf"] as const).map((format) => (
            <Button
              label={format.toUpperCase()}
              title="Download the figure"
              press={(): Promise<void> => attempt(() => save(format))}
            />
          ))}
        </div>
        <figcaption class="quiet">{props.block.caption}</figcaption>
      </figure>
    );
  },
  { props: ["block"] },
);
