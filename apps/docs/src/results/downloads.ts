import type { Grammar } from "@harmonia/core";
import type { WrittenFormat } from "@harmonia/corpus";
import type { Block } from "@harmonia/report";
import type { DocumentFormat } from "@harmonia/report/documents";
import { askOnce } from "../engine/client.js";
import type { Inputs } from "../engine/inputs.js";
import { download } from "../ui/files.js";
import type { MenuItem } from "../ui/menu.js";
import { attempt, message } from "../ui/message.js";
import type { ReportFormat } from "./report-file.js";
import type { Result } from "./result.js";

const REPORTS: Record<ReportFormat, string> = {
  html: "Web page",
  docx: "Word",
  xlsx: "Excel",
  tex: "LaTeX",
  typ: "Typst",
  md: "Markdown",
};

/** `stale` says why the result is not current, which its report then says too. */
export function reportItems(
  result: () => Result | Promise<Result>,
  inputs?: Inputs,
  stale?: string,
): MenuItem[] {
  return Object.entries(REPORTS).map(([format, label]) => ({
    label,
    detail: `.${format}`,
    pick: (): unknown =>
      attempt(async () => {
        const { reportFile } = await import("./report-file.js");
        download(...(await reportFile(await result(), format as ReportFormat, inputs, stale)));
      }),
  }));
}

const TYPESET: [label: string, format: DocumentFormat, fragment: boolean][] = [
  ["Word", "docx", false],
  ["LaTeX, to paste in", "tex", true],
  ["LaTeX, a whole document", "tex", false],
  ["Typst, to paste in", "typ", true],
  ["HTML, to paste in", "html", true],
  ["Markdown", "md", false],
];

/** Blocks with no title and no record, for the user's own paper. */
export function typesetItems(stem: string, blocks: () => Promise<Block[]>): MenuItem[] {
  return TYPESET.map(([label, format, fragment]) => ({
    label,
    detail: `.${format}`,
    pick: (): unknown =>
      attempt(async () => {
        const { documentFile } = await import("./report-file.js");
        download(...(await documentFile(stem, { blocks: await blocks(), fragment }, format)));
      }),
  }));
}

const EXPORTS: Record<WrittenFormat, [label: string, extension: string]> = {
  otsoft: ["OTSoft and the MaxEnt Grammar Tool", ".txt"],
  "data-frame": ["maxent.ot", ".csv"],
  "hg-in-r": ["HG in R", ".txt"],
  praat: ["Praat", ".Collection"],
  xlsx: ["Excel", ".xlsx"],
  json: ["Harmonia", ".tableaux.json"],
};

export function exportItems(stem: string, inputs: () => Inputs, grammar?: Grammar): MenuItem[] {
  return Object.entries(EXPORTS).map(([format, [label, extension]]) => ({
    label,
    detail: extension,
    pick: (): unknown =>
      attempt(async () => {
        const { content, losses } = await askOnce((jobs) =>
          jobs.writeData(inputs(), format as WrittenFormat, grammar),
        );
        download(stem + extension, content);
        if (losses.length > 0) message.value = { text: losses.join("\n"), tone: "warning" };
      }),
  }));
}
