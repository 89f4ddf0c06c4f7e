import { basename, dirname, join, parse, resolve } from "node:path";
import type { Outcome, Provenance } from "@harmonia/analyses";
import type { Block, Document, FigureBlock } from "@harmonia/report";
import type { DocumentFormat } from "@harmonia/report/documents";
import type { Scored } from "@harmonia/report/spreadsheet";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { tell } from "../watcher/watcher.js";
import { plainName } from "./file-names.js";
import type { OutputFile } from "./files.js";
import { provenance } from "./record.js";
import { type DrawnFigure, drawFigures, figureFiles, render } from "./report-figures.js";
import { type ReportFlags, reportExtension } from "./report-flags.js";
import { tableFiles } from "./report-tables.js";

export interface Report extends Document {
  methods?: string;
  record?: Provenance;
  scored?: Scored;
}

/** Everything that `--report`, `--tables` and `--figures` ask for. */
export async function requestedFiles(
  command: Command,
  context: Context,
  { title, methods, scored, settings }: Outcome,
  blocks: Block[],
): Promise<OutputFile[]> {
  const {
    report = [],
    fragment,
    tables,
    figures,
    figureFormat = "svg",
  } = command.opts<ReportFlags>();
  const words = [
    "harmonia",
    command.name(),
    ...command.args.slice(0, 3).map((arg) => basename(arg)),
  ];
  const record = await provenance(command, context, settings);
  const content: Report = fragment
    ? { blocks, scored, fragment }
    : { title: title ?? words.join(" "), blocks, methods, scored, record };
  const files: OutputFile[] = [];
  for (const path of report) files.push(...(await reportFiles(path, content)));
  if (tables !== undefined) {
    const written = tableFiles(blocks, tables);
    if (written.length === 0) tell("This result has no tables to write.");
    files.push(...written);
  }
  if (figures !== undefined) {
    const drawn = await drawFigures(blocks);
    if (drawn.size === 0) tell("This result has no figures to write.");
    files.push(...(await figureFiles(drawn, figures, figureFormat)));
  }
  // Two reports may link to the same figure.
  return [...new Map(files.map((file) => [resolve(file.path), file])).values()];
}

/** A report in the format that its extension names, with any figures that it links to. */
export async function reportFiles(path: string, report: Report): Promise<OutputFile[]> {
  const { title, fragment } = report;
  const document = { title, fragment, blocks: [...report.blocks, ...closing(report)] };
  const extension = reportExtension(path);
  if (extension === ".xlsx") {
    const { toWorkbook } = await import("@harmonia/report/spreadsheet");
    return [{ path, content: toWorkbook(document, report.scored) }];
  }
  const [{ documentFiles }, drawn] = await Promise.all([
    import("@harmonia/report/documents"),
    drawFigures(document.blocks),
  ]);
  const draw = (block: FigureBlock): DrawnFigure => drawn.get(block) as DrawnFigure;
  const { content, linked } = await documentFiles(document, extension.slice(1) as DocumentFormat, {
    draw,
    render,
    stem: (block: FigureBlock): string =>
      `${plainName(parse(path).name)}-figures/${draw(block).name}`,
  });
  const figures = Array.from(linked, ([link, image]) => ({
    path: join(dirname(path), link),
    content: image,
    makeFolder: true,
  }));
  return [{ path, content }, ...figures];
}

/** The methods paragraph, and the record that is enough to make the result again. */
function closing({ methods, record }: Report): Block[] {
  const blocks: Block[] = [];
  if (methods)
    blocks.push({ kind: "heading", text: "Methods" }, { kind: "paragraph", text: methods });
  if (!record) return blocks;
  const { harmonia, command, inputs, flags, settings } = record;
  const items = [
    `Made by Harmonia ${harmonia}: ${["harmonia", command, ...record.arguments].join(" ")}`,
    ...inputs.map(({ path, sha256 }) => `Input: ${path}, SHA-256 ${sha256}`),
    ...(Object.keys(flags).length > 0 ? [`Flags: ${breakableJson(flags)}`] : []),
    ...(settings ? [`Settings: ${breakableJson(settings)}`] : []),
  ];
  return [...blocks, { kind: "heading", text: "Record" }, { kind: "notes", items }];
}

/** On one line, with spaces at which a page can break it. */
function breakableJson(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, " ");
}
