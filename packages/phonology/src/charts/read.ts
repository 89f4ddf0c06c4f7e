import { inputError } from "../problems.js";
import { type Chart, type ChartRow, createChart } from "./chart.js";
import { type FeatureValue, isKnownFeature } from "./features.js";
import { INVISIBLE } from "./marks.js";

const VALUE = /^([+-](,[+0-])*|0(,[+0-])+|[+-]?\d+(\.\d+)?)$/;

/**
 * Reads a chart: feature names across the top and a segment in each row, or the other way round.
 * Cells are set apart by tabs, commas, semicolons or spaces.
 * @example
 * readChart("\tsyllabic\tvoice\np\t-\t-\nb\t-\t+\na\t+\t+").features; // ["syllabic", "voice"]
 */
export function readChart(text: string): Chart {
  const lines = text.split(/\r\n?|\n/);
  const separates = (mark: string): boolean =>
    lines.filter((line) => line.includes(mark)).length * 2 > lines.filter((l) => l.trim()).length;
  const mark = ["\t", ";", ","].find(separates);
  if (!mark) return chartFromRows(lines.map((line) => line.trim().split(/\s+/)));
  const cell = new RegExp(`(?:^|${mark})(?: *"((?:[^"]|"")+)" *(?=${mark}|$)|([^${mark}]*))`, "g");
  const cellsOf = (line: string): string[] =>
    // The space keeps an empty first cell from being passed over.
    Array.from(` ${line}`.matchAll(cell), ([, quoted, bare]) => bare ?? quoted.replace(/""/g, '"'));
  return chartFromRows(lines.map((line) => cellsOf(line.replace(INVISIBLE, ""))));
}

/** As `readChart`, for the cells of a spreadsheet. */
export function chartFromRows(cells: readonly (readonly string[])[]): Chart {
  const tidy = (cell: string): string =>
    cell
      .replace(INVISIBLE, "")
      .trim()
      .replace(/^'?[−–—-]/, "-")
      .replace(/^'\+$/, "+")
      .normalize();
  let lines = cells
    .map((row, at) => ({ number: at + 1, cells: row.map(tidy) }))
    .filter((line) => line.cells.some(Boolean) && !/^(\/\/|# \p{L})/u.test(line.cells[0]));
  const hasValues = ({ cells }: { cells: string[] }): boolean =>
    // A title may have a number in it, but a faulty row of values must not pass for a header.
    cells.some((cell, at) => VALUE.test(cell) && (cell.length < 3 || at > 1));
  const first = lines.findIndex(hasValues);
  if (first < 1) {
    throw inputError(
      "A feature chart needs a row of feature names, then a row for each segment with +, - or 0.",
    );
  }
  // Albright and Hayes's charts begin with character codes, and have a second row of short names.
  const coded = lines.slice(0, first).find(({ cells }) => /^ascii$/i.test(cells[0]));
  let header = (coded ?? lines[first - 1]).cells;
  lines = lines.slice(first);
  const width = (row: string[]): number => row.findLastIndex(Boolean) + 1;
  if (
    header[0] &&
    !VALUE.test(lines[0].cells[0]) &&
    lines.every(({ cells }) => width(cells) === width(header) + 1)
  ) {
    header = ["", ...header];
  }
  const { symbols, features } = columnsOf(
    header,
    lines.map(({ cells }) => cells),
    coded !== undefined,
  );
  const across = features.map((column) => header[column]);
  const down = lines.map(({ cells }) => cells[symbols]);
  const grid = lines.map(({ number, cells }, at) => {
    const fail = (cause: string): Error => inputError(`Line ${number} of the chart ${cause}`);
    if (!down[at]) throw fail("has values but no symbol.");
    if (cells.some((cell, column) => column !== symbols && !header[column] && VALUE.test(cell))) {
      throw fail("has a value in a column with no name.");
    }
    return features.map((column) => {
      const cell = cells[column];
      if (cell === "" || VALUE.test(cell)) return cell;
      throw fail(
        `has ${cell === undefined ? "no value" : `"${cell}"`} for "${header[column]}". Write +, - or 0.`,
      );
    });
  });
  const known = (names: string[]): number => names.filter(isKnownFeature).length;
  if (known(down) > Math.max(1, known(across))) {
    return build(
      down,
      across,
      across.map((_, at) => grid.map((row) => row[at])),
    );
  }
  const codes = coded && lines.map(({ cells }) => String.fromCharCode(Number(cells[0])));
  return build(across, down, grid, codes);
}

/** The symbols are in a column of text. Any other such column holds remarks. */
function columnsOf(
  header: string[],
  rows: string[][],
  isCoded: boolean,
): { symbols: number; features: number[] } {
  const columns = [...(rows[0].length > header.length ? rows[0] : header).keys()].slice(
    isCoded ? 1 : 0,
  );
  const filled = (column: number): string[] => rows.flatMap((row) => row[column] || []);
  const shareOfText = (column: number): number =>
    filled(column).filter((cell) => !VALUE.test(cell)).length / filled(column).length;
  const texts = columns.filter((column) => shareOfText(column) > 0.5);
  const symbols =
    texts.find((column) => /^(?:|seg.*|ipa|symbols?|phon.*)$/i.test(header[column] ?? "")) ??
    texts[0] ??
    0;
  const isRemark = (column: number): boolean =>
    shareOfText(column) === 1 && !isKnownFeature(header[column]);
  return {
    symbols,
    features: columns.filter((column) => column !== symbols && header[column] && !isRemark(column)),
  };
}

function build(features: string[], symbols: string[], grid: string[][], codes?: string[]): Chart {
  const twice = features.find((name, at) => features.indexOf(name) < at);
  if (twice) throw inputError(`The chart has two features named "${twice}".`);
  const read = valueReader(grid, codes !== undefined);
  const rows = new Map<string, ChartRow>();
  symbols.forEach((symbol, at) => {
    const values = grid[at].map(read);
    if (rows.get(symbol)?.values.some((value, place) => value !== values[place])) {
      throw inputError(`The chart lists "${symbol}" twice, with different values.`);
    }
    rows.set(symbol, { symbol, values, aliases: codes && [codes[at]] });
  });
  return createChart(features, [...rows.values()]);
}

/** A 0 means "unspecified" beside + and -, "minus" beside 1 alone, and zero on a scale. */
function valueReader(
  grid: string[][],
  allScalar: boolean,
): (cell: string, column: number) => FeatureValue {
  const cells = new Set(grid.flat());
  const hasSigns = cells.has("+") || cells.has("-");
  const isScale = (cell: string): boolean => Math.abs(Number(cell)) > 1 || /\.\d*[1-9]/.test(cell);
  const scalar = grid[0].map((_, column) =>
    hasSigns ? grid.some((row) => isScale(row[column])) : allScalar || [...cells].some(isScale),
  );
  const zero = hasSigns || cells.has("-1") ? undefined : "-";
  return (cell, column) => {
    // A contour such as "-,+" has the value that the segment starts with.
    const [start] = cell.split(",");
    if (start === "+" || start === "-") return start;
    if (start === "") return undefined;
    const number = Number(start);
    if (scalar[column]) return number === -1 ? undefined : number;
    return number === 0 ? zero : number > 0 ? "+" : "-";
  };
}

/** The text of a chart, which `readChart` reads back. */
export function writeChart({ features, rows }: Chart): string {
  const scalar = features.map((_, at) => rows.some((row) => typeof row.values[at] === "number"));
  const lines = rows.map(({ symbol, values }) => [
    symbol,
    ...values.map((value, at) => value ?? (scalar[at] ? -1 : 0)),
  ]);
  return [["", ...features], ...lines].map((cells) => `${cells.join("\t")}\n`).join("");
}
