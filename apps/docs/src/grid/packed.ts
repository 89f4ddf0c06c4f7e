import type { Grid } from "./cells.js";

/** A row a string. A browser copies that to a worker, or to storage, far faster than single cells. */
export type PackedGrid = readonly string[];

/** An edit shares the rows that it did not touch, so only the others are packed again. */
const packedRows = new WeakMap<readonly string[], string>();

export function pack(grid: Grid): PackedGrid {
  return grid.map((row) => {
    const packed = packedRows.get(row) ?? JSON.stringify(row);
    packedRows.set(row, packed);
    return packed;
  });
}

export function unpack(grid: PackedGrid): Grid {
  return grid.map((packed) => {
    const row: string[] = JSON.parse(packed);
    packedRows.set(row, packed);
    return row;
  });
}
