import type { Dataset } from "@harmonia/core";
import type { Block, Document, FigureBlock } from "@harmonia/report";
import { type DocumentFormat, documentFiles } from "@harmonia/report/documents";
import { strToU8, zipSync } from "fflate";
import { version } from "../../../../package.json";
import { askOnce } from "../engine/client.js";
import { commandLine } from "../ui/options.js";
import { draw, render } from "./figure-files.js";
import type { Result } from "./result.js";

export type ReportFormat = DocumentFormat | "xlsx";

type NamedFile = [name: string, content: string | Uint8Array];

/** With the data, a workbook has live formulas. Formats that link to figures come zipped with them. */
export async function reportFile(
  result: Result,
  format: ReportFormat,
  data?: Dataset,
): Promise<NamedFile> {
  const document = documentOf(result);
  const name = `${result.name}.${format}`;
  if (format === "xlsx") {
    const { grammar, seed } = result;
    const scored = data && grammar && { data, grammar, sampling: { seed } };
    return [name, await askOnce((jobs) => jobs.writeWorkbook(document, scored))];
  }
  const figures = document.blocks.filter((block) => block.kind === "figure");
  const stem = (block: FigureBlock): string => `figures/${figures.indexOf(block) + 1}`;
  const { content, linked } = await documentFiles(document, format, { draw, render, stem });
  if (linked.size === 0) return [name, content];
  const bytes = typeof content === "string" ? strToU8(content) : content;
  return [`${name}.zip`, zipSync({ [name]: bytes, ...Object.fromEntries(linked) })];
}

function documentOf({ name, blocks, methods, command }: Result): Document {
  const section = (heading: string, text: string): Block[] => [
    { kind: "heading", text: heading },
    { kind: "paragraph", text },
  ];
  const record = `Made in the workbench of Harmonia ${version}: ${commandLine(command)}`;
  return {
    title: name,
    blocks: [
      ...blocks,
      ...(methods ? section("Methods", methods) : []),
      ...section("Record", record),
    ],
  };
}
