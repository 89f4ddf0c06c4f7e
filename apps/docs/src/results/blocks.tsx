import type { Block } from "@harmonia/report";
import { defineComponent, ref, type VNode } from "vue";
import { Button, Notice } from "../ui/controls.js";
import { FigureView } from "./figure-view.js";
import { Html } from "./html.js";
import { shortened } from "./shorten.js";
import { TableView } from "./table-view.js";

/** A book of poems has a table for each, and laying them all out would freeze the page. */
const AT_A_TIME = 50;

/** A result on the page, with tables to search and figures to download. */
export const Blocks = defineComponent(
  (props: { blocks: readonly Block[] }) => {
    const most = ref(AT_A_TIME);
    const showMore = (): void => {
      most.value += AT_A_TIME;
    };
    return (): VNode => (
      <div class="blocks">
        {props.blocks.slice(0, most.value).map(view)}
        {props.blocks.length > most.value && (
          <Notice
            text="This result goes on. Downloads have all of it."
            actions={<Button label="Show more" press={showMore} />}
          />
        )}
      </div>
    );
  },
  { props: ["blocks"] },
);

function view(block: Block, at: number): VNode {
  if (block.kind === "figure") return <FigureView key={block.name} block={block} />;
  if (block.kind !== "table") return <Html key={at} blocks={shortened(block)} />;
  const key = [at, ...block.columns.map(({ header }) => header)].join();
  return <TableView key={key} table={block} />;
}
