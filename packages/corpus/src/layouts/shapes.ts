import { countStars, hasHand, isMark, isPointer, isText } from "../sheets/marks.js";
import { cellAt, type Row } from "../sheets/sheet.js";
import {
  type HeaderKind,
  isUnnamed,
  kindOf,
  namesConstraint,
  namesCounts,
  namesRemarks,
  namesWinners,
} from "./headers.js";
import type { Plan, Roles } from "./plan.js";

/** What a header and the rows below it say about the columns, if they are tableaux at all. */
export type Shape = Pick<Plan, "layout" | "columns" | "firstConstraint">;
type ShapeOf = (header: Row, body: Row[]) => Shape | undefined;

/** maxent.ot, HG in R, GLaPL and Prickett name their columns. */
export const byName: ShapeOf = (header, body) => {
  const shape = namedColumns(header, body);
  return shape?.columns.count === undefined ? undefined : shape;
};

/** Named columns need no frequencies if all the marks are stars, since none can then be a count. */
export const starsByName: ShapeOf = (header, body) => {
  const marks = body.flatMap(({ cells }) => cells.filter(isMark));
  return marks.length > 0 && marks.every(countStars) ? namedColumns(header, body) : undefined;
};

const namedColumns: ShapeOf = (header, body) => {
  const found = new Map<HeaderKind, number>();
  let end = 0;
  for (const [column, name] of header.cells.entries()) {
    // GLaPL puts its lexemes among the leading columns.
    if (column === end && found.size > 0 && namesRemarks(name) && holdsText(body, column)) end++;
    let kind = kindOf(name);
    if (kind === "output" && found.has("output")) kind = "surface";
    if (kind === undefined || found.has(kind)) continue;
    const counted = found.has("probability") || found.has("frequency");
    const next =
      found.size === 0
        ? column < 3 || kindOf(cellAt(header, column + 1)) !== undefined
        : column === end;
    // Past the leading columns, "Freq" or "Parse" is a constraint's name.
    const fits = {
      total: found.has("probability") || next,
      probability: !counted,
      frequency: !counted && next,
    }[kind as string];
    const isLabel = (next && !counted && name.toLowerCase() !== "parse") || holdsText(body, column);
    if (!(fits ?? isLabel) || (kind === "total" && found.has("frequency") && !next)) continue;
    found.set(kind, column);
    if (next) end = column + 1;
  }
  const at = Object.fromEntries(found) as Partial<Record<HeaderKind, number>>;
  const [input, surface] = [at.input ?? at.ur, at.surface ?? at.output];
  const later = header.cells.findIndex(
    (name, column) =>
      /^(?:freq(?:uency)?|counts?|tokens)$/i.test(name) ||
      (column === header.cells.length - 1 &&
        (namesWinners(name) || /^(?:n|obs(?:erved)?)$/i.test(name))),
  );
  // Frequencies say more than a column that marks the winners.
  const winner =
    namesWinners(cellAt(header, at.frequency)) && later > (at.frequency ?? 0)
      ? at.frequency
      : undefined;
  const usual = at.probability ?? (winner === undefined ? at.frequency : later);
  const count = usual ?? (later > end && cellAt(header, end) ? later : undefined);
  if (input === undefined || surface === undefined) return undefined;
  const columns: Roles = { input, surface, count, total: at.total, winner };
  columns.parse = at.hidden ?? (at.surface === undefined ? undefined : at.output);
  if (at.input !== undefined) columns.ur = at.ur;
  const outline = columns.parse !== undefined && cellAt(body[0], columns.parse) === "";
  const shares = at.probability !== undefined || at.total !== undefined || at.hidden !== undefined;
  const layout = outline && at.input === undefined ? "prickett" : shares ? "hg-in-r" : "data-frame";
  // Constraints follow the named columns, unless the sheet runs from right to left.
  const mirrored = end === header.cells.length && input > surface;
  return { layout, columns, firstConstraint: mirrored ? 0 : end };
};

/** OTSoft goes by position: input, candidate, frequency, and then the constraints. */
export const byPosition: ShapeOf = (header, rows) => {
  const left = rows[0].cells.findIndex(Boolean);
  const body = withStarsForSlips(rows, left + 2);
  const [first, second, third] = [0, 1, 2].map((offset) => cellAt(header, left + offset));
  const columns = { input: left, surface: left + 1, count: left + 2 };
  const shape = { layout: "otsoft", columns, firstConstraint: left + 3 } as const;
  // No row begins to the left of an input: one that seems to has short names above it.
  const isInput = body.slice(1, 3).every(({ cells }) => cells.findIndex(Boolean) >= left);
  if (header.cells.length < left + 3 || (!isInput && left >= 3)) return undefined;
  if (first + second + third === "") return shape;
  if (holdsText(body, left + 2)) return undefined;
  const blankSecond = isUnnamed(second) || ["output", "surface"].includes(kindOf(second) ?? "");
  if (isUnnamed(third) || namesCounts(third)) {
    const named = header.cells.slice(left + 3).some(isText);
    const isTableaux = blankSecond || holdsText(body, left + 1);
    return named && isTableaux ? shape : undefined;
  }
  // A third header that is not known may be a frequency's or a constraint's.
  const sameInput = body
    .slice(1, 3)
    .some((row, at) => ["", body[at].cells[left]].includes(cellAt(row, left)));
  const marked = header.cells.slice(left + 2).every((_, at) => !holdsText(body, left + 2 + at));
  if (!isText(third) || !marked || !(blankSecond || sameInput) || !holdsText(body, left + 1)) {
    return undefined;
  }
  const starred = body.some((row) => /\*/.test(cellAt(row, left + 2)));
  const pointed = body.some((row) => row.cells.some(hasHand));
  if (second === "" || starred || pointed || namesConstraint(third)) {
    return { ...shape, columns: { input: left, surface: left + 1 }, firstConstraint: left + 2 };
  }
  return header.cells.length > left + 3 ? { ...shape, layout: "data-frame" } : undefined;
};

/**
 * Stars are sparse, so one slip among them can be most of its column. It is taken for a star in
 * telling the layout, so that the reader can go on to point at its cell.
 */
function withStarsForSlips(body: Row[], from: number): Row[] {
  const block = body.flatMap(({ cells }) => cells.slice(from));
  const slips = block.filter(isText).length;
  if (slips > block.filter(countStars).length || 2 * slips > body.length) return body;
  const mended = (cell: string, at: number): string => (at >= from && isText(cell) ? "*" : cell);
  return body.map((row) => ({ ...row, cells: row.cells.map(mended) }));
}

/**
 * A tableau as a paper prints it, with the input in the header. That is `certain` if the input is
 * between slashes or the header comes again for another input; if not, stars or a hand must show it.
 */
export function typedByHand(certain: boolean): ShapeOf {
  return (header, body) => {
    const label = header.cells.findIndex(Boolean);
    const isHeader = (row: Row): boolean =>
      row.cells.length > 1 && header.cells.slice(label + 1).includes(row.cells.at(-1) as string);
    const rows = body.filter((row) => !isHeader(row));
    const isForm = (cell: string): boolean => isText(cell) && !isListLetter(cell);
    const forms = [0, 1, 2, 3, 4].filter((column) => holdsText(rows, column, isForm));
    if (forms.length === 0 || label > forms[0]) return undefined;
    const [surface] = forms;
    const start = header.cells.findIndex(
      (cell, column) => column > surface && cell !== "" && !namesCounts(cell),
    );
    if (
      start < 0 ||
      !isText(header.cells[start]) ||
      forms.some((at) => at > surface && at <= start && !holdsText(rows, at, isComparison))
    ) {
      return undefined;
    }
    const shown = certain
      ? /^(?:input:?\s*)?[/|].*[/|]/i.test(header.cells[label]) ||
        body.some((row) => isHeader(row) && cellAt(row, label) !== header.cells[label])
      : rows.some(({ cells }) =>
          cells.some((cell) => /^[*☞👉]/u.test(cell) && !/^\*+\w/.test(cell)),
        );
    if (!shown) return undefined;
    const before = Array.from({ length: start }, (_, column) => column);
    const holds =
      (test: (cell: string) => boolean) =>
      (column: number): boolean =>
        column !== surface && rows.some((row) => test(cellAt(row, column)));
    const pointer = before.find(holds((cell) => isPointer(cell.replace(LETTER, ""))));
    const count = before.slice(surface + 1).find(holds(isMark));
    return { layout: "typed", columns: { surface, count, pointer }, firstConstraint: start };
  };
}

/** The "a." or "(b)" by which a paper refers to a candidate. */
export const LETTER = /(?:^|\s)\(?[a-z][.)](?:\s+|$)/;

function isComparison(cell: string): boolean {
  return cell === "W" || cell === "L";
}

function isListLetter(cell: string): boolean {
  const rest = cell.replace(LETTER, "");
  return rest === "" || isPointer(rest);
}

/** Whether most of a column's filled cells are words. */
function holdsText(body: Row[], column: number, test = isText): boolean {
  const filled = body.map((row) => cellAt(row, column)).filter(Boolean);
  return filled.filter(test).length > filled.length / 2;
}
