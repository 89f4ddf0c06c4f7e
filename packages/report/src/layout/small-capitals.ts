import type { Grid } from "./grid.js";

/** A form between slashes, a feature matrix, or a word. */
const PIECE = /(\/[^/]*\/|\[[^\]]*\]|[\p{L}\p{M}]+)/u;
const NAME = /^(?=.*[a-z]{2})[A-Z][A-Za-z]+$/;

/**
 * Writes a cell of a grid's head. The words of a constraint's name go in small capitals, as in
 * NoCoda or Ident(voice). Its segments and features do not: a small capital is another sound.
 */
export function writeHead(
  { boxed, columns, head }: Grid,
  [line, column]: [number, number],
  plain: (text: string) => string,
  small: (text: string) => string,
): string {
  const text = head[line][column];
  if (!boxed || line > 0 || columns[column].align !== "center") return plain(text);
  let [written, pending] = ["", ""];
  for (const piece of text.split(PIECE)) {
    if (!NAME.test(piece)) pending += piece;
    else [written, pending] = [written + (pending && plain(pending)) + small(piece), ""];
  }
  return written + (pending || !written ? plain(pending) : "");
}
