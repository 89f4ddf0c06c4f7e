import { InputError, listNames } from "../problems.js";
import type { Dataset } from "./dataset.js";
import { indexUrs } from "./urs.js";

/** Builds a data set a row at a time, so that a large file never has to exist as objects. */
export interface DatasetBuilder {
  /** Opens a tableau. */
  tableau(word: string): void;
  /** Opens a row in the current tableau. */
  candidate(candidate: { surface: string; ur?: string; parse?: string }): void;
  /** Marks the current row. Columns must come in rising order; zeros are skipped. */
  violation(column: number, count: number): void;
  /** Adds tokens to a surface of the current tableau. */
  observe(surface: string, count: number): void;
  finish(): Dataset;
}

export function datasetBuilder(
  names: readonly string[],
  shortNames: readonly string[] = names,
): DatasetBuilder {
  const constraints = distinctNames(names);
  const wordIndex = new Map<string, number>();
  const tableauWord: number[] = [];
  const tableauStart: number[] = [];
  const surfaceStart: number[] = [];
  const rowStart: number[] = [];
  const rowSurface: number[] = [];
  const parses: string[] = [];
  const rowUrs: string[] = [];
  const surfaces: string[] = [];
  const counts: number[] = [];
  // The latest surface with each spelling; it is this tableau's if it is past `firstSurface`.
  const surfaceIndex = new Map<string, number>();
  let firstSurface = 0;
  let word = "";
  let column = new Int32Array(1024);
  let violations = new Float64Array(1024);
  let cells = 0;

  function closeTableau(): void {
    if (tableauStart.at(-1) === rowStart.length) {
      throw new InputError(`The tableau for "${word}" has no candidates.`);
    }
    tableauStart.push(rowStart.length);
    firstSurface = surfaces.length;
    surfaceStart.push(firstSurface);
    if (surfaceIndex.size > 4096) surfaceIndex.clear();
  }

  function findSurface(surface: string): number | undefined {
    const index = surfaceIndex.get(surface);
    return index !== undefined && index >= firstSurface ? index : undefined;
  }

  function grow(): void {
    const [oldColumn, oldViolations] = [column, violations];
    column = new Int32Array(cells * 2);
    violations = new Float64Array(cells * 2);
    column.set(oldColumn);
    violations.set(oldViolations);
  }

  return {
    tableau(name: string): void {
      closeTableau();
      word = name.normalize();
      if (!wordIndex.has(word)) wordIndex.set(word, wordIndex.size);
      tableauWord.push(wordIndex.get(word) as number);
    },
    candidate(candidate: { surface: string; ur?: string; parse?: string }): void {
      const surface = candidate.surface.normalize();
      let index = findSurface(surface);
      if (index === undefined) {
        index = surfaces.push(surface) - 1;
        counts.push(0);
        surfaceIndex.set(surface, index);
      }
      rowStart.push(cells);
      rowSurface.push(index);
      parses.push(candidate.parse?.normalize() ?? surface);
      rowUrs.push(candidate.ur?.normalize() ?? surface);
    },
    violation(at: number, count: number): void {
      if (count === 0) return;
      if (cells === column.length) grow();
      column[cells] = at;
      violations[cells++] = count;
    },
    observe(surface: string, count: number): void {
      const index = findSurface(surface) ?? findSurface(surface.normalize());
      if (index === undefined) {
        throw new InputError(
          `"${surface}" is observed for "${word}" but is not among its candidates: ${listNames(surfaces.slice(firstSurface))}.`,
        );
      }
      if (!(Number.isFinite(count) && count >= 0)) {
        throw new InputError(`The count of "${surface}" for "${word}" is ${count}, not 0 or more.`);
      }
      counts[index] += count;
    },
    finish(): Dataset {
      closeTableau();
      rowStart.push(cells);
      const layout = {
        words: [...wordIndex.keys()],
        tableauWord: new Int32Array(tableauWord),
        tableauStart: new Int32Array(tableauStart),
      };
      return {
        constraints,
        shortNames: shortNames.map((name) => name.normalize()),
        ...layout,
        rowStart: new Int32Array(rowStart),
        column: column.slice(0, cells),
        violations: violations.slice(0, cells),
        parses,
        surfaceStart: new Int32Array(surfaceStart),
        surfaces,
        counts: new Float64Array(counts),
        rowSurface: new Int32Array(rowSurface),
        ...indexUrs(layout, rowUrs),
      };
    },
  };
}

/** Grammars are keyed by name, so two constraints cannot share one. */
export function distinctNames(names: readonly string[]): string[] {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name.normalize())) throw new InputError(`Two constraints are named "${name}".`);
    seen.add(name.normalize());
  }
  return [...seen];
}
