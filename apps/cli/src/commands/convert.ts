import { resolve } from "node:path";
import { analysis } from "@harmonia/analyses";
import {
  chosenModel,
  loadGrammar,
  loadTableaux,
  modelOptions,
  tableauxOptions,
} from "@harmonia/analyses/inputs";
import { datasetSize, InputError } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import type { WrittenFormat } from "@harmonia/corpus";
import { type Block, tableauBlocks } from "@harmonia/report";
import type { Definition } from "../command.js";
import type { CommandHost } from "../host.js";
import type { CommandOutcome } from "../outcome.js";
import { dataFiles, formatOf, formats, type Made, TYPESET } from "./convert-formats.js";
import { chosenTableaux, tableauStyle, typesetOptions } from "./typeset.js";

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
    if (path && format === "terminal") {
      throw new InputError(`The format terminal is for the screen, so leave out ${path}.`);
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
    const size = datasetSize(data);
    const written = path ? files.map((each) => each.path) : [];
    return {
      json: () => ({ data: size, format, files: written, losses, diagnostics: notes, text }),
      files: path ? files : [],
      verbatim: text === undefined ? undefined : { text, notes: told },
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
