import { type Dataset, datasetBuilder } from "@harmonia/core";
import type { Log } from "../problems.js";
import { HAND, hasHand } from "../sheets/marks.js";
import { findHeader, tableOf } from "../sheets/read-table.js";
import {
  headerKey,
  headOf,
  type Row,
  rowsAfter,
  type Sheet,
  type SourceOptions,
} from "../sheets/sheet.js";
import { kindOf, namesAside, namesRemarks } from "./headers.js";

/** With no count beside it, an output is one token of an `observed` form, or only a `candidate`. */
export type BareOutputs = "observed" | "candidate";

function roleOf(header: string): string | undefined {
  const kind = /^(?:wugs?|stems?|words|items)$/.test(headerKey(header)) ? "input" : kindOf(header);
  if (kind === "ur" || kind === "surface") return kind === "ur" ? "input" : "output";
  if (kind === "probability") return "frequency";
  return kind ?? (namesRemarks(header) || /^meanings?$/i.test(header) ? "remark" : undefined);
}

/**
 * Reads a list of inputs, with or without outputs, whose violations are still to be counted.
 * Undefined if the sheet is anything else. An input with no output gets itself as a candidate.
 */
export function readForms(
  sheet: Sheet,
  bare: BareOutputs,
  options: SourceOptions,
  log: Log,
): { data: Dataset; layout: "inputs" | "forms" } | undefined {
  const head = headOf(sheet);
  if (head.length === 0) return undefined;
  const isList = head.every(
    ({ cells }) => cells.filter(Boolean).length === 1 && cells.length === head[0].cells.length,
  );
  const titled = isList
    ? head.slice(0, 5).find(({ cells }) => roleOf(cells[cells.length - 1]))
    : undefined;
  const roles = (titled ?? findHeader(sheet)).cells.map((cell) => (cell ? roleOf(cell) : "remark"));
  const [input, output, count] = ["input", "output", "frequency"].map((role) =>
    roles.indexOf(role),
  );
  const others = roles.filter(
    (role, at) => role !== "remark" && ![input, output, count].includes(at),
  );
  if (!isList && (input < 0 || others.length > 0 || (count >= 0 && output < 0))) return undefined;

  // A lone column of outputs is a table that has lost its inputs.
  if (titled && input < 0 && headerKey(titled.cells.join("")) !== "form") return undefined;

  const builder = datasetBuilder([]);
  if (isList || output < 0) {
    const column = isList ? head[0].cells.length - 1 : input;
    const above = isList ? (titled?.number ?? 0) : findHeader(sheet).number;
    const words = new Set<string>();
    for (const { number, cells } of sheet.rows()) {
      if (number <= above) continue;
      if (!cells[column] || (isList && cells.length > column + 1)) {
        log.refuse({
          row: number,
          cause: "This row is not one input.",
          cure: "Put one in each row.",
        });
      }
      if (!roleOf(cells[column]) || cells[column] !== titled?.cells[column])
        words.add(cells[column].normalize());
    }
    if (words.size === 0) log.refuse({ cause: "It lists no inputs." });
    for (const word of words) {
      builder.tableau(word);
      builder.candidate({ surface: word });
    }
    return { data: builder.finish(), layout: "inputs" };
  }

  // The readers of tableaux know more ways of writing counts, and of leaving inputs out.
  const isPlain = ({ cells }: Row): boolean =>
    !!cells[input] && /^(?:[^%]*\p{Nd}[^%]*|NA)?$/u.test(cells[count] ?? "");
  if (count >= 0 && ![...rowsAfter(sheet, findHeader(sheet).number)].every(isPlain))
    return undefined;
  const table = tableOf(sheet, options, log);
  const [inputs, outputs] = [table.text(input), table.text(output)];
  const hasHands = outputs.some(hasHand);
  const areTokens =
    bare === "observed" && inputs.every(Boolean) && !/^cand/i.test(table.header[output]);
  const counts =
    count >= 0
      ? table.numbers(count, { missing: 0, min: 0, counts: true })
      : outputs.map((cell) => +(hasHands ? hasHand(cell) : areTokens && cell !== ""));
  if (count < 0 && areTokens && !hasHands) log.assume("Each row is one observation of its output.");
  const tableaux = new Map<string, Map<string, number>>();
  let word = "";
  inputs.forEach((cell, row) => {
    word = cell || word;
    const form = outputs[row].replace(HAND, "").trim();
    if (!form && namesAside(cell) && counts[row] > 0) {
      log.warn("ignored-rows", `The row "${cell}" has no output, and is left out as a total.`);
      return;
    }
    if (!word || (!form && counts[row] > 0)) {
      table.refuse([
        {
          row,
          cause: `The ${word ? "output" : "input"} is blank.`,
          cure: "Fill it in. An empty form is written ∅.",
        },
      ]);
    }
    const tableau = tableaux.get(word) ?? new Map<string, number>();
    if (form) tableau.set(form, (tableau.get(form) ?? 0) + counts[row]);
    tableaux.set(word, tableau);
  });
  if (tableaux.size === 0) log.refuse({ cause: "It lists no inputs." });
  for (const [name, forms] of tableaux) {
    builder.tableau(name);
    for (const [surface, tokens] of forms.size > 0 ? forms : [[name, 0] as const]) {
      builder.candidate({ surface });
      builder.observe(surface, tokens);
    }
  }
  return { data: builder.finish(), layout: "forms" };
}
