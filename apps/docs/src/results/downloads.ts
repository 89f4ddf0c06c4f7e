import { type Dataset, type Grammar, grammarToJson } from "@harmonia/core";
import type { WrittenFormat } from "@harmonia/corpus";
import { askOnce } from "../engine/client.js";
import { attempt, download, message } from "../ui/files.js";
import type { MenuItem } from "../ui/menu.js";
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

export function reportItems(result: () => Result | Promise<Result>, data?: Dataset): MenuItem[] {
  return Object.entries(REPORTS).map(([format, label]) => ({
    label,
    detail: `.${format}`,
    pick: (): unknown =>
      attempt(async () => {
        const { reportFile } = await import("./report-file.js");
        download(...(await reportFile(await result(), format as ReportFormat, data)));
      }),
  }));
}

export function grammarItem(file: string, grammar: Grammar): MenuItem {
  return {
    label: "Grammar",
    detail: ".json",
    pick: (): unknown => attempt(() => download(file, grammarToJson(grammar))),
  };
}

const EXPORTS: Record<WrittenFormat, [label: string, extension: string]> = {
  otsoft: ["OTSoft and the MaxEnt Grammar Tool", ".txt"],
  "data-frame": ["maxent.ot", ".csv"],
  "hg-in-r": ["HG in R", ".txt"],
  praat: ["Praat", ".Collection"],
  xlsx: ["Excel", ".xlsx"],
  json: ["Harmonia", ".tableaux.json"],
};

export function exportName(stem: string, format: WrittenFormat): string {
  return stem + EXPORTS[format][1];
}

export function exportItems(stem: string, data: Dataset, grammar?: Grammar): MenuItem[] {
  return Object.entries(EXPORTS).map(([format, [label, detail]]) => ({
    label,
    detail,
    pick: (): unknown => exportTableaux(stem, data, format as WrittenFormat, grammar),
  }));
}

export function exportTableaux(
  stem: string,
  data: Dataset,
  format: WrittenFormat,
  grammar?: Grammar,
): Promise<void> {
  return attempt(async () => {
    const { content, losses } = await askOnce((jobs) => jobs.writeData(data, format, grammar));
    download(exportName(stem, format), content);
    if (losses.length > 0) message.value = { text: losses.join("\n"), tone: "warning" };
  });
}
