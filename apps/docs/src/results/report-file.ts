import type { Block, Document, FigureBlock } from "@harmonia/report";
import { type DocumentFormat, documentFiles } from "@harmonia/report/documents";
import { strToU8, zipSync } from "fflate";
import { version } from "../../../../package.json";
import { askOnce } from "../engine/client.js";
import type { Inputs } from "../engine/inputs.js";
import { commandLine } from "./command-line.js";
import { draw, render } from "./figure-files.js";
import type { Result } from "./result.js";

export type ReportFormat = DocumentFormat | "xlsx";

type NamedFile = [name: string, content: string | Uint8Array];

/** A whole report. With its inputs, a workbook has live formulas. */
export async function reportFile(
  result: Result,
  format: ReportFormat,
  inputs?: Inputs,
  stale?: string,
): Promise<NamedFile> {
  const { name, grammar, sampling } = result;
  const document = documentOf(result, stale);
  if (format !== "xlsx") return documentFile(name, document, format);
  return [
    `${name}.xlsx`,
    await askOnce((jobs) => jobs.writeWorkbook(document, { grammar, sampling }, inputs)),
  ];
}

/** Formats that link to figures come zipped with them. */
export async function documentFile(
  stemOfFile: string,
  document: Document,
  format: DocumentFormat,
): Promise<NamedFile> {
  const name = `${stemOfFile}.${format}`;
  const figures = document.blocks.filter((block) => block.kind === "figure");
  const stem = (block: FigureBlock): string => `figures/${figures.indexOf(block) + 1}`;
  const { content, linked } = await documentFiles(document, format, { draw, render, stem });
  if (linked.size === 0) return [name, content];
  const bytes = typeof content === "string" ? strToU8(content) : content;
  return [`${name}.zip`, zipSync({ [name]: bytes, ...Object.fromEntries(linked) })];
}

function documentOf(
  { title, blocks, methods, command, about = "" }: Result,
  stale?: string,
): Document {
  const section = (heading: string, text: string): Block[] => [
    { kind: "heading", text: heading },
    { kind: "paragraph", text },
  ];
  const record = `${about} Made in the workbench of Harmonia ${version}: ${commandLine(command)}`;
  return {
    title,
    blocks: [
      { kind: "notes", items: stale ? [stale] : [] },
      ...blocks,
      ...(methods ? section("Methods", methods) : []),
      ...section("Record", record),
    ],
  };
}
