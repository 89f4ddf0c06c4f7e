import { listNames, mention } from "@harmonia/core/authoring";
import type { Problem } from "../problems.js";
import { isMark, isText } from "../sheets/marks.js";
import { findHeader } from "../sheets/read-table.js";
import { headOf, type Sheet } from "../sheets/sheet.js";
import { DOMINATES, squareHeader } from "./apriori.js";

/** Says what a sheet without tableaux seems to be instead. */
export function whatItSeems(sheet: Sheet): Problem {
  const head = headOf(sheet);
  const body = head.slice(head.length > 1 ? 1 : 0);
  const isNameThen = (numbers: number): boolean =>
    body.every(
      ({ cells }) =>
        cells.length === numbers + 1 && isText(cells[0]) && cells.slice(1).every(isMark),
    );
  const { cells: header } = findHeader(sheet);
  const columns = `Its columns are ${listNames(header, 20)}.`;
  if (squareHeader(sheet) || head.every(({ cells }) => DOMINATES.test(cells.join(" ")))) {
    return {
      cause: "It seems to hold a-priori rankings, not tableaux.",
      cure: "Give it beside the tableaux, as a learner's a-priori rankings.",
    };
  }
  if (
    isNameThen(2) &&
    (header.some(isMark) || header.some((name) => /^(?:mu|sigma|sd|μ|σ)/i.test(name)))
  ) {
    return {
      cause: "It seems to hold priors (constraint, mu, sigma), not tableaux.",
      cure: `Give it beside the tableaux, with ${mention("prior")}.`,
    };
  }
  if (isNameThen(1) && (header.some(isMark) || header.some((name) => /^weight/i.test(name)))) {
    return {
      cause: "It seems to hold weights, not tableaux.",
      cure: `Give it beside the tableaux, with ${mention("grammar")}.`,
    };
  }
  const layout =
    "Tableaux need a header of constraint names over rows of input, candidate, frequency and violations.";
  if (head.length === 1) return { cause: "It has one row, and so no candidates.", cure: layout };
  if (head.every(({ cells }) => cells.length === 1 && /[,;\t]/.test(cells[0]))) {
    return {
      cause: "Each row is all in one cell.",
      cure: "Split it with a spreadsheet's Text to Columns, or give the file that it came from.",
    };
  }
  if (sheet.separator === " " && head.some(({ cells }) => cells.length !== header.length)) {
    return {
      cause: "Its cells are set apart by spaces, which cannot show which of them are blank.",
      cure: "Separate them with tabs or commas.",
    };
  }
  if (header.length < 2 || header.some(isMark)) {
    const cure = `${layout} The names begin in the fourth column.`;
    return { cause: "No header with constraint names was found.", cure };
  }
  return {
    cause: `It seems to be a plain table, not tableaux. ${columns}`,
    cure: `To count its rows into tableaux, name the columns with ${mention("input")}, and ${mention("outcome")} or ${mention("count")}. ${layout}`,
  };
}
