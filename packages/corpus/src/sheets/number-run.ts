import { limits } from "../limits.js";
import { plainNumber } from "./numbers.js";
import type { RowNumbers } from "./sheet.js";

const [LF, CR, ZERO] = [10, 13, 48];

/**
 * Reads the rest of a line of delimited text, if that is all blanks and plain numbers. They are
 * most of a large file, and are mostly zeros, which are only counted. One serves each row in turn.
 */
export class NumberRun implements RowNumbers {
  zeros = 0;
  size = 0;
  readonly columns: Int32Array;
  readonly values: Float64Array;
  /** The column after the line's last cell. */
  width = 0;
  private readonly separator: number;
  private readonly zeroCells: RegExp;

  constructor(separator: string, textLength: number) {
    this.columns = new Int32Array(Math.min(limits.columns, textLength));
    this.values = new Float64Array(this.columns.length);
    this.separator = separator.charCodeAt(0);
    this.zeroCells = new RegExp(`(?:0[${separator}])*`, "y");
  }

  /** From `start`, where a cell of this column begins. Returns where the line ends, or −1. */
  read(text: string, start: number, firstColumn: number): number {
    const { separator, zeroCells, columns, values } = this;
    const end = text.length;
    let zeros = 0;
    let size = 0;
    for (let at = start, column = firstColumn; ; at++, column++) {
      let code = at < end ? text.charCodeAt(at) : LF;
      if (code === ZERO) {
        zeroCells.lastIndex = at;
        zeroCells.test(text);
        const passed = (zeroCells.lastIndex - at) >> 1;
        zeros += passed;
        column += passed;
        at += 2 * passed;
        code = at < end ? text.charCodeAt(at) : LF;
      }
      if (column >= limits.columns) return -1;
      const from = at;
      while (code !== separator && code !== LF && code !== CR)
        code = ++at < end ? text.charCodeAt(at) : LF;
      if (at === from + 1 && text.charCodeAt(from) === ZERO) zeros++;
      else if (at > from) {
        const value = plainNumber(text, from, at);
        if (value < 0) return -1;
        columns[size] = column;
        values[size++] = value;
      }
      if (code === separator) continue;
      this.zeros = zeros;
      this.size = size;
      this.width = column + 1;
      return at;
    }
  }
}
