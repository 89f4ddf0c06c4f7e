import { extname } from "node:path";
import { InputError } from "@harmonia/core";
import { type Command, Option } from "commander";
import { hintAtFlags } from "../flag-hints.js";
import { OutputOption } from "./files.js";

const REPORT_EXTENSIONS = [".html", ".md", ".tex", ".typ", ".docx", ".xlsx"] as const;
const FIGURE_FORMATS = ["svg", "png", "pdf"] as const;

export type ReportExtension = (typeof REPORT_EXTENSIONS)[number];
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

export interface ReportFlags {
  report?: string[];
  fragment?: boolean;
  tables?: string;
  figures?: string;
  figureFormat?: FigureFormat;
}

export function addReportFlags(command: Command): void {
  const help = `write a report: ${REPORT_EXTENSIONS.join(", ")} (may be repeated)`;
  const addPath = (path: string, earlier: string[] = []): string[] => {
    reportExtension(path);
    // A report that is asked for replaces a command's default one.
    return command.getOptionValueSource("report") === "cli" ? [...earlier, path] : [path];
  };
  command
    .addOption(new OutputOption("--report <file>", help).argParser(addPath))
    .option("--fragment", "leave out the preamble, title and record, to paste into a paper")
    .option("--tables <folder>", "write each table, with all its rows, as CSV in this folder")
    .option("--figures <folder>", "write each figure to a file in this folder")
    .addOption(
      new Option("--figure-format <format>", "format of the figures, svg by default").choices(
        FIGURE_FORMATS,
      ),
    );
  hintAtFlags(command, (flag) => {
    if (!/^(-o|--(out|output|save|csv|export|write|plot))$/.test(flag)) return undefined;
    const writers = command.options
      .filter((option) => option instanceof OutputOption || option.flags.endsWith("<folder>"))
      .map(({ flags, description }) => `  ${flags}: ${description}`);
    return [`These flags of ${command.name()} write files:`, ...writers].join("\n");
  });
}

export function reportExtension(path: string): ReportExtension {
  const extension = REPORT_EXTENSIONS.find((each) => each === extname(path).toLowerCase());
  if (extension) return extension;
  throw new InputError(
    `Cannot tell what kind of report ${path} should be. End its name with one of ${REPORT_EXTENSIONS.join(", ")}. For CSV, use --tables FOLDER.`,
  );
}
