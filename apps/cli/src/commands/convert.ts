import { basename, extname, resolve } from "node:path";
import { type Dataset, datasetSize, type Grammar, InputError } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import { type WrittenFormat, writeTableaux, writtenFormats } from "@harmonia/corpus";
import { type Block, tableauBlocks } from "@harmonia/report";
import { type Command, Option } from "commander";
import { setAction } from "../action.js";
import { loadGrammar } from "../input/grammar.js";
import { addModelFlags, modelFromFlags } from "../input/model-flags.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import {
  addTypesetFlags,
  chosenTableaux,
  type TypesetFlags,
  typesetOptions,
} from "../input/typeset-flags.js";
import { type OutputFile, OutputOption } from "../output/files.js";

/** The typeset formats, with the extensions by which reports know them. */
const TYPESET = {
  markdown: ".md",
  html: ".html",
  latex: ".tex",
  typst: ".typ",
  word: ".docx",
} as const;

type Target = WrittenFormat | keyof typeof TYPESET | "terminal";

const BY_EXTENSION = new Map<string, Target>([
  [".txt", "otsoft"],
  [".tsv", "otsoft"],
  [".csv", "data-frame"],
  [".otgrammar", "praat"],
  [".collection", "praat"],
  [".xlsx", "xlsx"],
  [".json", "json"],
  ...Object.entries(TYPESET).map(([format, extension]) => [extension, format as Target] as const),
]);

interface Flags extends TableauxFlags, TypesetFlags {
  out?: string;
  to?: Target;
  grammar?: string;
  model?: string;
  json?: boolean;
}

export function define(command: Command): void {
  const formats = [...Object.keys(writtenFormats), ...Object.keys(TYPESET), "terminal"];
  command
    .argument("<file>", "tableaux, or - for standard input")
    .argument("[output]", "the file to write (default: standard output)")
    .addOption(
      new OutputOption("-o, --out <file>", "like [output], but replaces any file of that name"),
    )
    .addOption(
      new Option("--to <format>", "by default, the one that the output's name ends in").choices(
        formats,
      ),
    )
    .option("--grammar <file>", "weights or a ranking, for Praat, xlsx and typeset tableaux");
  addTableauxFlags(command);
  addTypesetFlags(command);
  addModelFlags(command, "the grammar's own");

  setAction<Flags>(command, async (context, [file, second], flags) => {
    if (second && flags.out) throw new InputError("Name the output once, with --out or without.");
    const path = [second, flags.out].find((each) => each !== undefined && each !== "-");
    const format = flags.to ?? formatOf(path);
    if (!path && (format === "xlsx" || format === "word")) {
      throw new InputError(`The format ${format} is not text. Name a file for it with --out.`);
    }
    const loaded = await loadTableaux(context, file, flags);
    const [data, { notes }] = [chosenTableaux(loaded.data, flags), loaded];
    const keepsOwn = format === "praat" || flags.model !== undefined;
    const saved = flags.grammar
      ? await loadGrammar(context, flags.grammar)
      : keepsOwn
        ? loaded.grammar
        : undefined;
    const grammar = saved && { ...saved, model: modelFromFlags(command, saved.model) };
    const typeset = (limit?: number): Block[] =>
      tableauBlocks(data, { grammar, limit, ...typesetOptions(flags) });

    let made: Made = { files: [], losses: [] };
    if (format in TYPESET || (format === "xlsx" && grammar)) {
      const { reportFiles } = await import("../output/report.js");
      const extension = format === "xlsx" ? ".xlsx" : TYPESET[format as keyof typeof TYPESET];
      const scored = format === "xlsx" && grammar ? { data, grammar } : undefined;
      const title = file === "-" ? "Tableaux" : basename(file);
      const [{ content }] = await reportFiles(`tableaux${extension}`, {
        title,
        blocks: scored ? [] : typeset(),
        scored,
      });
      made.files = [{ path: path ?? "-", content }];
    } else if (format !== "terminal") {
      made = await dataFiles(data, format as WrittenFormat, path ?? "-", grammar);
    }
    const { losses } = made;
    // A second argument may be a second input, as when a wildcard matches two files.
    const files = made.files.map((each) =>
      each.path === flags.out ? each : { ...each, source: resolve(file) },
    );
    const told = [...notes.map(({ message }) => message), ...losses];
    const text = path || files.length === 0 ? undefined : String(files[0].content);
    if (text !== undefined && !flags.json) {
      // The last line is ended where the blocks are printed.
      process.stdout.write(text.replace(/\n$/, ""));
      for (const note of told) process.stderr.write(`note: ${note}\n`);
    }
    const size = datasetSize(data);
    const written = path ? files.map((each) => each.path) : [];
    return {
      json: { data: size, format, files: written, losses, diagnostics: notes, text },
      files: path ? files : [],
      blocks(): Block[] {
        if (text !== undefined) return [];
        const wrote = `Wrote ${counted(size.tableaux, "tableau", "tableaux")} to ${written.join(" and ")}.`;
        const body: Block[] =
          format === "terminal" ? typeset(50) : [{ kind: "paragraph", text: wrote }];
        return told.length > 0 ? [...body, { kind: "notes", items: told }] : body;
      },
    };
  });
}

interface Made {
  files: OutputFile[];
  losses: string[];
}

/** An OTGrammar gets its PairDistribution beside it; any other Praat file is a Collection. */
async function dataFiles(
  data: Dataset,
  format: WrittenFormat,
  path: string,
  grammar?: Grammar,
): Promise<Made> {
  const extension = extname(path).toLowerCase();
  const separator =
    extension === ".csv" ? "," : [".txt", ".tsv"].includes(extension) ? "\t" : undefined;
  const { content, praat, losses } = await writeTableaux(data, format, { grammar, separator });
  if (!praat || extension === ".collection" || path === "-")
    return { files: [{ path, content }], losses };
  const pairs = `${path.slice(0, path.length - extension.length)}.PairDistribution`;
  if (pairs.toLowerCase() === path.toLowerCase()) {
    throw new InputError("Name the .OTGrammar file. Its PairDistribution is written beside it.");
  }
  const files = [
    { path, content: praat.otGrammar },
    { path: pairs, content: praat.pairDistribution },
  ];
  return { files, losses };
}

function formatOf(path: string | undefined): Target {
  const format = path === undefined ? "terminal" : BY_EXTENSION.get(extname(path).toLowerCase());
  if (format) return format;
  const extensions = [...BY_EXTENSION.keys()].join(", ");
  throw new InputError(
    `Cannot tell the format of ${path}. Give --to, or end the name with one of ${extensions}.`,
  );
}
