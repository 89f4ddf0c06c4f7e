import type { Block } from "@harmonia/report";
import { defineComponent, type VNode } from "vue";
import { FigureView } from "./figure-view.js";
import { Html } from "./html.js";
import { shortened } from "./shorten.js";
import { TableView } from "./table-view.js";

/** A result on the page, with tables to search and figures to download. */
export const Blocks = defineComponent(
  (props: { blocks: readonly Block[] }) => (): VNode => (
    <div class="blocks">
      {props.blocks.map((block, at) => {
        if (block.kind === "figure") return <FigureView key={block.name} block={block} />;
        if (block.kind !== "table") return <Html key={at} blocks={shortened(block)} />;
        return (
          <TableView
            key={[at, ...block.columns.map(({ header }) => header)].join()}
            table={block}
          />
        );
      })}
    </div>
  ),
  { props: ["blocks"] },
);
