import { cellSlots, forEachSpread, type Likelihood, largestBlock } from "@harmonia/maxent";
import type { Arrow } from "@harmonia/numerics";

/**
 * Returns a function that writes the gradient of ½ ln det(H + Λ) with respect to every column,
 * given the inverse of that matrix. H is the Hessian among the columns marked `random`.
 *
 * H is a sum of covariances. Raising a row's harmony changes one of them by the row's probability
 * times the excess of its squared distance from the mean, with the inverse as the metric.
 */
export function determinantGradient(
  likelihood: Likelihood,
  random: Uint8Array,
  { shape, values: inverse }: Arrow,
): (into: Float64Array) => void {
  const { design } = likelihood;
  const { shared, blockTableaux, rowStart, column, difference } = design;
  const { blockStart, linkStart, linked, valueStart } = shape;
  const slot = cellSlots(design);
  const { start, cells } = randomCells(likelihood, random);
  const width = shared + largestBlock(design);
  const [mean, pulled] = [new Float64Array(width), new Float64Array(width)];
  const [seen, places] = [new Uint8Array(width), new Int32Array(width)];
  const linkAt = new Int32Array(shared);
  const distance = new Float64Array(design.sourceRow.length);
  let [own, size] = [0, 0];
  let target: Float64Array = mean;

  /** An entry of the inverse, between two slots of the current word. */
  function entry(a: number, b: number): number {
    if (a < shared) return inverse[b < shared ? a * shared + b : linkAt[a] + b - shared];
    return inverse[b < shared ? linkAt[b] + a - shared : own + (a - shared) * size + b - shared];
  }

  function squaredLength(row: number): number {
    let sum = 0;
    for (let a = start[row]; a < start[row + 1]; a++) {
      for (let b = start[row]; b < start[row + 1]; b++) {
        sum += difference[cells[a]] * difference[cells[b]] * entry(slot[cells[a]], slot[cells[b]]);
      }
    }
    return sum;
  }

  function pushRow(row: number, slope: number): void {
    const into = target;
    for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++)
      into[column[cell]] -= slope * difference[cell];
  }

  function addSpread(first: number, end: number, p: Float64Array, mass: number): void {
    if (end - first === 2 && rowStart[first] === rowStart[first + 1]) {
      const bend = mass * p[first] * p[first + 1] * (p[first] - p[first + 1]);
      pushRow(first + 1, (bend * squaredLength(first + 1)) / 2);
      return;
    }
    let touched = 0;
    for (let row = first; row < end; row++) {
      for (let a = start[row]; a < start[row + 1]; a++) {
        const at = slot[cells[a]];
        mean[at] += p[row] * difference[cells[a]];
        if (seen[at] === 0) places[touched++] = at;
        seen[at] = 1;
      }
    }
    for (let a = 0; a < touched; a++) {
      let sum = 0;
      for (let b = 0; b < touched; b++) sum += entry(places[a], places[b]) * mean[places[b]];
      pulled[places[a]] = sum;
    }
    let average = 0;
    for (let row = first; row < end; row++) {
      // The mean's own squared length is the same for each row, and drops out below.
      let sum = squaredLength(row);
      for (let a = start[row]; a < start[row + 1]; a++)
        sum -= 2 * difference[cells[a]] * pulled[slot[cells[a]]];
      distance[row] = sum;
      average += p[row] * sum;
    }
    for (let row = first; row < end; row++)
      pushRow(row, (mass * p[row] * (distance[row] - average)) / 2);
    for (let a = 0; a < touched; a++) mean[places[a]] = seen[places[a]] = 0;
  }

  return (into: Float64Array): void => {
    target = into.fill(0);
    for (let block = 0; block + 1 < blockStart.length; block++) {
      own = valueStart[block];
      size = blockStart[block + 1] - blockStart[block];
      for (let link = linkStart[block]; link < linkStart[block + 1]; link++) {
        linkAt[linked[link]] = own + size * (size + link - linkStart[block]);
      }
      forEachSpread(likelihood, blockTableaux[block], blockTableaux[block + 1], false, addSpread);
    }
  };
}

/** Row → those of its cells that are in random columns. */
function randomCells(
  { design }: Likelihood,
  random: Uint8Array,
): { start: Int32Array; cells: Int32Array } {
  const { rowStart, column } = design;
  const start = new Int32Array(rowStart.length);
  const cells = new Int32Array(column.length);
  for (let row = 0, count = 0; row + 1 < rowStart.length; row++) {
    for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++)
      if (random[column[cell]]) cells[count++] = cell;
    start[row + 1] = count;
  }
  return { start, cells };
}
