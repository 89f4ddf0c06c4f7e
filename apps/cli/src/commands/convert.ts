import { extname, resolve } from "node:path";
import { analysis } from "@harmonia/analyses";
import {
  chosenModel,
  loadGrammar,
  loadTableaux,
  modelOptions,
  tableauxOptions,
} from "@harmonia/analyses/inputs";
import { type Dataset, datasetSize, type Grammar, InputError } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import { type WrittenFormat, writeTableaux, writtenFormats } from "@harmonia/corpus";
import { type Block, tableauBlocks } from "@harmonia/report";
import type { Definition } from "../command.js";
import type { CommandHost } from "../host.js";
import type { CommandOutcome } from "../outcome.js";
import type { OutputFile } from "../output/files.js";
import { endStatus } from "../watcher/watcher.js";
import { withFlags } from "../wording.js";
import { chosenTableaux, tableauStyle, typesetOptions } from "./typeset.js";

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

const formats = [...Object.keys(writtenFormats), ...Object.keys(TYPESET), "terminal"] as Target[];

const convert = analysis({
  subject: { name: "file", help: "tableaux", many: true },
  options: {
    out: {
      kind: "output",
      extension: "",
      help: "like [output], but replaces any file of that name",
    },
    to: {
      kind: "choice",
      choices: formats,
      placeholder: "format",
      unset: "as the output's name ends",
      help: "what to write",
    },
    grammar: { kind: "file", help: "weights or a ranking, for Praat, xlsx and typeset tableaux" },
    ...tableauxOptions,
    ...typesetOptions,
  },
  moreOptions: (chosen, host) => modelOptions(host, chosen("model"), "the grammar's own"),
  async run({ subjects: [file, second], options }, host: CommandHost): Promise<CommandOutcome> {
    if (second && options.out) throw new InputError("Name the output once, with --out or without.");
    const path = [second, options.out].find((each) => each !== undefined && each !== "-");
    const format = options.to ?? formatOf(path);
    if (!path && (format === "xlsx" || format === "word")) {
      throw new InputError(`The format ${format} is not text. Name a file for it with --out.`);
    }
    const given = options.grammar ? await loadGrammar(host, options.grammar, options) : undefined;
    const loaded = await loadTableaux(host, file, options, { grammar: given });
    const [data, { notes }] = [chosenTableaux(loaded.data, options), loaded];
    const keepsOwn = format === "praat" || "model" in options;
    const saved = given ?? (keepsOwn ? loaded.grammar : undefined);
    const grammar = saved && { ...saved, model: await chosenModel(host, options, saved.model) };
    const typeset = (limit?: number): Block[] =>
      tableauBlocks(data, { grammar, limit, ...tableauStyle(options) });

    let made: Made = { files: [], losses: [] };
    if (format in TYPESET || (format === "xlsx" && grammar)) {
      const { reportFiles } = await import("../output/report.js");
      const extension = format === "xlsx" ? ".xlsx" : TYPESET[format as keyof typeof TYPESET];
      const scored = format === "xlsx" && grammar ? { data, grammar } : undefined;
      const [{ content }] = await reportFiles(`tableaux${extension}`, {
        fragment: host.shared.fragment,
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
      each.path === options.out ? each : { ...each, source: resolve(file) },
    );
    const told = [...notes.map(({ message }) => message), ...losses];
    const text = path || files.length === 0 ? undefined : String(files[0].content);
    if (text !== undefined && !host.shared.json) {
      endStatus();
      // The last line is ended where the blocks are printed.
      process.stdout.write(text.replace(/\n$/, ""));
      for (const note of told) process.stderr.write(`note: ${withFlags(note)}\n`);
    }
    const size = datasetSize(data);
    const written = path ? files.map((each) => each.path) : [];
    return {
      json: () => ({ data: size, format, files: written, losses, diagnostics: notes, text }),
      files: path ? files : [],
      blocks(): Block[] {
        if (text !== undefined) return [];
        const wrote = `Wrote ${counted(size.tableaux, "tableau", "tableaux")} to ${written.join(" and ")}.`;
        const body: Block[] =
          format === "terminal" ? typeset(50) : [{ kind: "paragraph", text: wrote }];
        return told.length > 0 ? [...body, { kind: "notes", items: told }] : body;
      },
    };
  },
});

export const definition: Definition = {
  ...convert,
  usage: [
    { name: "file", help: "tableaux" },
    {
      name: "output",
      help: "the file to write (default: standard output)",
      optional: true,
      literal: true,
    },
  ],
};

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
