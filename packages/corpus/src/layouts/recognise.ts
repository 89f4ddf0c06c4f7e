import { hasHand, isMark, isText } from "../sheets/marks.js";
import { alignHeader, cellAt, headOf, type Row, type Sheet } from "../sheets/sheet.js";
import { kindOf, namesRemarks } from "./headers.js";
import type { Plan } from "./plan.js";
import { byName, byPosition, type Shape, starsByName, typedByHand } from "./shapes.js";

/** The surest first. */
const SHAPES = [byName, typedByHand(true), byPosition, typedByHand(false), starsByName];

/** Finds the header, which is the last row above the candidates, and the layout that it implies. */
export function recognise(sheet: Sheet): Plan | undefined {
  const head = headOf(sheet);
  for (let index = 0; index + 1 < head.length && index < 50; index++) {
    // A row with both a hand and a mark is a candidate, whatever follows it.
    const { cells } = head[index];
    if (cells.some(hasHand) && cells.some(isMark)) continue;
    const namedRows = ["input", "ur"].includes(kindOf(cells[0]) ?? "");
    const header = alignHeader(head[index], head.slice(index + 1), namedRows);
    const hasWeights = isWeights(head[index + 1], header);
    const body = head.slice(index + (hasWeights ? 2 : 1));
    if (body.length === 0) continue;
    for (const shapeOf of SHAPES) {
      const own = shapeOf(header, body);
      if (!own || !opensData(body[0], header, own)) continue;
      const above = head[index - 1];
      const twoRows = above !== undefined && holdsFullNames(above, header, own);
      // Of two header rows, the upper may be the one that says what each column is.
      const shape = (twoRows && shapeOf === byPosition && byName(above, body)) || own;
      const over = head[index - (twoRows ? 2 : 1)];
      const weightsOver = over && isWeights(over, header) ? over : undefined;
      return {
        ...shape,
        layout: twoRows && shape.layout === "data-frame" ? "otsoft" : shape.layout,
        names: twoRows ? above : header,
        shortNames: twoRows ? header : undefined,
        weights: hasWeights ? head[index + 1] : weightsOver,
        headerEnd: body[0].number - 1,
      };
    }
  }
  return undefined;
}

/** A row of candidates has marks where a further header row has words. */
function opensData(row: Row, header: Row, { columns, firstConstraint }: Shape): boolean {
  const from = firstConstraint || row.cells.length;
  const cells = row.cells.filter(
    (cell, at) => at >= from && !(isText(cell) && namesRemarks(cellAt(header, at))),
  );
  if (cellAt(row, columns.input) === "" && cellAt(row, columns.surface) === "") return false;
  if (kindOf(cellAt(row, columns.surface)) && kindOf(cellAt(row, columns.count))) return false;
  if (cells.some(isMark) || isMark(cellAt(row, columns.count))) return true;
  const surface = cellAt(row, columns.surface);
  const counted = isText(cellAt(row, columns.count));
  const words = +counted + cells.filter(isText).length;
  const isForm = surface !== "" && kindOf(surface) === undefined;
  return words === 0 || (isForm && (words === 1 || (!counted && columns.count !== undefined)));
}

function holdsFullNames(above: Row, header: Row, { firstConstraint, layout }: Shape): boolean {
  if (layout === "typed" || firstConstraint === 0 || above.cells.length <= firstConstraint)
    return false;
  const named = header.cells.flatMap((cell, at) => (at >= firstConstraint && cell ? [at] : []));
  const given = named.filter((at) => cellAt(above, at) !== "");
  // A name may be missing from the long row, but a heading over a group of columns is no name.
  const same = given.some((at) => above.cells[at] === header.cells[at]);
  return same || (given.length === named.length && given.some((at) => !isMark(above.cells[at])));
}

/** A row that is labelled "weights" and names no candidate, or that has numbers alone. */
function isWeights({ cells }: Row, header: Row): boolean {
  const first = cells.findIndex(isMark);
  if (first < 1 || !isText(cellAt(header, first))) return false;
  const label = cells.findIndex(Boolean);
  if (/^(?:weights?|w|ranking values?):?$/i.test(cells[label])) {
    return cells[label].length > 1 ? !isText(cells[label + 1]) : label === first - 1 && first > 2;
  }
  // Any label will do where no candidate could stand: with no input, or with no form beside it.
  const isLabelled =
    first > 2 && label < first - 1 && cells.slice(0, first).filter(Boolean).length === 1;
  if (
    isLabelled &&
    ((header.cells[2] === "" && !header.cells[0]) ||
      cells.some((cell) => /^-?\d+[.,]\d+$/.test(cell)))
  )
    return true;
  const least = header.cells[0].startsWith("/") ? 1 : 2;
  return label === first && first >= least && cells.every((cell) => cell === "" || /\d/.test(cell));
}
