import type { Dataset } from "@harmonia/core";
import type { Block, Document, FigureBlock } from "@harmonia/report";
import {
  toHtml,
  toLatex,
  toMarkdown,
  toTypst,
  toWord,
  withAppendix,
} from "@harmonia/report/documents";
import type { Drawing } from "@harmonia/report/figures";
import { strToU8, zipSync } from "fflate";
import { version } from "../../../../package.json";
import { askOnce } from "../engine/client.js";
import { commandLine } from "../ui/options.js";
import { draw, type FigureFormat, render } from "./figure-files.js";
import type { Result } from "./result.js";

export type ReportFormat = "html" | "docx" | "xlsx" | "tex" | "typ" | "md";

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
  document.blocks = withAppendix(document.blocks);
  if (format === "html") return [name, toHtml(document, { figureSvg: (block) => draw(block).svg })];

  const figures = document.blocks.filter((block) => block.kind === "figure");
  const kind: FigureFormat = format === "docx" ? "png" : format === "tex" ? "pdf" : "svg";
  const drawings = figures.map((block) => draw(block));
  const images = await Promise.all(drawings.map((drawing) => render(drawing, kind)));
  if (format === "docx") {
    const figurePng = (block: FigureBlock): Drawing & { png: Uint8Array } => {
      const at = figures.indexOf(block);
      return { ...drawings[at], png: images[at] };
    };
    return [name, await toWord(document, { figurePng })];
  }
  const figurePath = (block: FigureBlock): string =>
    `figures/${figures.indexOf(block) + 1}.${kind}`;
  const text = { tex: toLatex, typ: toTypst, md: toMarkdown }[format](document, { figurePath });
  if (figures.length === 0) return [name, text];
  const linked = Object.fromEntries(figures.map((block, at) => [figurePath(block), images[at]]));
  return [`${name}.zip`, zipSync({ [name]: strToU8(text), ...linked })];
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
