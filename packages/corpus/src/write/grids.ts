import { type Dataset, denseRow } from "@harmonia/core";
import { hasUrs } from "@harmonia/core/authoring";
import { Entries } from "../layouts/entries.js";
import { clearDittos, groupEntries } from "../layouts/group.js";
import { Log } from "../problems.js";
import { labelOf, writtenRows } from "./rows.js";

/** Numbers stay numbers, so that a workbook can tell them from forms such as 010. */
export type Grid = Iterable<(string | number)[]>;

/** OTSoft's layout. `withUrs` adds a column that only Harmonia reads, if the data need it. */
export function* otsoftGrid(data: Dataset, withUrs = false): Grid {
  const urs = withUrs && hasUrs(data);
  const lead = urs ? ["input", "candidate", "ur", "frequency"] : ["", "", ""];
  yield [...lead.map(() => ""), ...data.constraints];
  yield [...lead, ...data.shortNames];
  for (const each of writtenRows(data)) {
    const marks = denseRow(data, each.row).map((count) => count || "");
    const ur = urs ? [each.ur ?? each.surface] : [];
    yield [each.opens ? each.input : "", labelOf(each), ...ur, each.count || "", ...marks];
  }
}

export function* dataFrameGrid(data: Dataset): Grid {
  const fill = canFillDown(data, false);
  yield ["Input", "Output", "Frequency", ...data.constraints];
  for (const each of writtenRows(data)) {
    const input = fill || each.opens ? each.input : "";
    yield [input, labelOf(each), each.count, ...denseRow(data, each.row)];
  }
}

export function* hgInRGrid(data: Dataset): Grid {
  const fill = canFillDown(data, true);
  const hidden = data.parses.some((parse, row) => parse !== data.surfaces[data.rowSurface[row]]);
  const urs = hasUrs(data);
  const optional = (parse: string, ur: string): string[] => [
    ...(hidden ? [parse] : []),
    ...(urs ? [ur] : []),
  ];
  // HG in R takes every column after "probability" for a constraint, and scales counts itself.
  yield ["input", "output", ...optional("hidden", "ur"), "probability", ...data.constraints];
  for (const { opens, input, surface, parse = surface, ur = surface, row } of writtenRows(data)) {
    const count = data.counts[data.rowSurface[row]];
    yield [
      fill || opens ? input : "",
      surface,
      ...optional(parse, ur),
      count,
      ...denseRow(data, row),
    ];
  }
}

/** Whether the tableaux keep their bounds when every row has its input, as R's tools like it. */
export function canFillDown(data: Dataset, withUrs: boolean): boolean {
  if (data.words.includes("")) return false;
  const entries = new Entries(new Log());
  for (const each of writtenRows(data)) entries.add(withUrs ? each : { ...each, ur: undefined });
  clearDittos(entries.inputs, new Log());
  const { start, members } = groupEntries(entries, new Log());
  return (
    members.every((member, row) => member === row) &&
    start.every((row, tableau) => row === data.tableauStart[tableau])
  );
}

/** A tab file cannot quote a tab, since a quote there may be a stress mark. */
export function delimited(grid: Grid, separator: "\t" | ","): string {
  const needsQuotes = separator === "," ? /[",;\t\r\n]/ : /^"|[\r\n]/;
  const field = (cell: string | number): string | number => {
    // A fourth decimal shows that the point does not mark thousands.
    if (typeof cell === "number")
      return cell % 1 && /^-?[1-9]\d{0,2}\.\d{3}$/.test(`${cell}`) ? `${cell}0` : cell;
    const text = separator === "\t" ? cell.replaceAll("\t", " ") : cell;
    return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return Array.from(grid, (cells) => `${cells.map(field).join(separator)}\n`).join("");
}
