import { type Arrow, type ArrowShape, createArrow, scatter } from "@harmonia/numerics";
import { type Design, largestBlock } from "./design.js";
import { forEachSpread, type Likelihood } from "./likelihood.js";

/** The Hessian of the loss, written out. */
export interface Hessian extends Arrow {
  /** Recomputes it at the weights last evaluated. Rows expected under `negligible` times are skipped. */
  update(convex?: boolean, negligible?: number): void;
}

export function createHessian(likelihood: Likelihood): Hessian {
  const { design } = likelihood;
  const { shared, blockTableaux, rowStart, difference } = design;
  const { shape, values } = createArrow(arrowShape(design));
  const { blockStart, linkStart, linked, valueStart } = shape;
  // The shared columns and one word's. Each word's rows are moved out when it is done.
  const width = shared + largestBlock(design);
  const work = new Float64Array(width * width);
  const workRows = Array.from({ length: width }, (_, at) => work.subarray(at * width));
  const slot = cellSlots(design);
  const mean = new Float64Array(width);
  const seen = new Uint8Array(width);
  const places = new Int32Array(width);
  const means = new Float64Array(width);
  let floor = 0;

  function addSquare(
    at: Int32Array,
    x: Float64Array,
    from: number,
    to: number,
    mass: number,
  ): void {
    for (let a = from; a < to; a++) scatter(at, x, from, a + 1, mass * x[a], workRows[at[a]]);
  }

  function addCovariance(first: number, end: number, p: Float64Array, mass: number): void {
    if (end - first === 2 && rowStart[first] === rowStart[first + 1]) {
      addSquare(slot, difference, rowStart[first], rowStart[end], mass * p[first] * p[first + 1]);
      return;
    }
    let touched = 0;
    const least = floor / Math.abs(mass);
    for (let row = first; row < end; row++) {
      if (p[row] <= least) continue;
      addSquare(slot, difference, rowStart[row], rowStart[row + 1], mass * p[row]);
      for (let cell = rowStart[row], stop = rowStart[row + 1]; cell < stop; cell++) {
        const at = slot[cell];
        mean[at] += p[row] * difference[cell];
        if (seen[at] === 0) places[touched++] = at;
        seen[at] = 1;
      }
    }
    if (touched * 16 < width) places.subarray(0, touched).sort();
    else for (let at = 0, next = 0; next < touched; at++) if (seen[at]) places[next++] = at;
    for (let index = 0; index < touched; index++) {
      means[index] = mean[places[index]];
      mean[places[index]] = seen[places[index]] = 0;
    }
    addSquare(places, means, 0, touched, -mass);
  }

  function moveBlockOut(block: number): void {
    const size = blockStart[block + 1] - blockStart[block];
    for (let i = 0; i < size; i++) {
      const row = (shared + i) * width;
      for (let j = 0; j <= i; j++) {
        values[valueStart[block] + i * size + j] = work[row + shared + j];
        work[row + shared + j] = 0;
      }
      let at = valueStart[block] + size * size + i;
      for (let link = linkStart[block]; link < linkStart[block + 1]; link++, at += size) {
        values[at] = work[row + linked[link]];
        work[row + linked[link]] = 0;
      }
    }
  }

  function update(convex = false, negligible = 0): void {
    floor = negligible;
    work.fill(0);
    for (let block = 0; block + 1 < blockStart.length; block++) {
      forEachSpread(
        likelihood,
        blockTableaux[block],
        blockTableaux[block + 1],
        convex,
        addCovariance,
      );
      moveBlockOut(block);
    }
    for (let i = 0; i < shared; i++) {
      for (let j = 0; j <= i; j++) values[i * shared + j] = work[i * width + j];
    }
  }

  return { shape, values, update };
}

/** Cell → its column, with each word's own columns numbered as if it were the only word. */
function cellSlots(design: Design): Int32Array {
  const { shared, columns, column, blockStart } = design;
  if (columns === shared) return column;
  const slot = new Int32Array(columns);
  for (let at = 0; at < shared; at++) slot[at] = at;
  for (let block = 0; block + 1 < blockStart.length; block++) {
    for (let at = blockStart[block]; at < blockStart[block + 1]; at++) {
      slot[at] = shared + at - blockStart[block];
    }
  }
  return column.map((at) => slot[at]);
}

function arrowShape(design: Design): ArrowShape {
  const { shared, blockStart, blockTableaux, tableauStart, rowStart, column } = design;
  const linkStart = new Int32Array(blockStart.length);
  const valueStart = new Int32Array(blockStart.length).fill(shared * shared);
  const linked: number[] = [];
  const latest = new Int32Array(shared).fill(-1);
  for (let block = 0; block + 1 < blockStart.length; block++) {
    const size = blockStart[block + 1] - blockStart[block];
    const end = size > 0 ? rowStart[tableauStart[blockTableaux[block + 1]]] : 0;
    for (let cell = rowStart[tableauStart[blockTableaux[block]]]; cell < end; cell++) {
      const at = column[cell];
      if (at >= shared || latest[at] === block) continue;
      latest[at] = block;
      let place = linked.push(at) - 1;
      for (; place > linkStart[block] && linked[place - 1] > at; place--)
        linked[place] = linked[place - 1];
      linked[place] = at;
    }
    linkStart[block + 1] = linked.length;
    valueStart[block + 1] = valueStart[block] + size * (size + linked.length - linkStart[block]);
  }
  return { shared, blockStart, linkStart, linked: new Int32Array(linked), valueStart };
}

/** About how many multiplications it takes to write the Hessian out and factor it. */
export function hessianCost(design: Design): number {
  const { shared, blockStart, tableauStart, rowStart } = design;
  const width = shared + largestBlock(design);
  let cost = shared ** 3 / 6;
  for (let block = 1; block < blockStart.length; block++) {
    cost += (blockStart[block] - blockStart[block - 1]) ** 3 / 6;
  }
  for (let tableau = 1; tableau < tableauStart.length; tableau++) {
    const rows = tableauStart[tableau] - tableauStart[tableau - 1] - 1;
    const cells = rowStart[tableauStart[tableau]] - rowStart[tableauStart[tableau - 1]];
    cost += (cells ** 2 / (rows || 1) + (rows > 1 ? Math.min(cells, width) ** 2 : 0)) / 2;
  }
  return cost;
}
