import type { FigureBlock } from "@harmonia/report";
import { useData } from "vitepress";
import { defineComponent, type VNode } from "vue";
import { Button, Notice } from "../ui/controls.js";
import { attempt, download } from "../ui/files.js";
import { useLatest } from "../ui/latest.js";
import type { FigureFormat } from "./figure-files.js";

export const FigureView = defineComponent(
  (props: { block: FigureBlock }) => {
    const { isDark } = useData();
    const { answer: svg, failure } = useLatest(
      () => [props.block, isDark.value] as const,
      async ([block, dark]) => {
        const { draw } = await import("./figure-files.js");
        // A task for each figure lets clicks in between them.
        await new Promise((resume) => setTimeout(resume));
        return draw(block, dark).svg.replace('role="img"', 'aria-hidden="true"');
      },
    );

    async function save(format: FigureFormat): Promise<void> {
      const { draw, render } = await import("./figure-files.js");
      download(`${props.block.name}.${format}`, await render(draw(props.block), format));
    }

    return (): VNode => (
      <figure class="piece figure">
        <div role="img" aria-label={props.block.caption} innerHTML={svg.value} />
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
