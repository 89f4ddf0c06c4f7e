import { InputError, listNames } from "../problems.js";
import type { Dataset } from "./dataset.js";
import { type Declaration, declarationsField } from "./declaration.js";
import { Labels, normalized } from "./labels.js";
import { NumberList } from "./number-list.js";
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

/**
 * Starts a data set with these constraints.
 *
 * @example
 * const builder = datasetBuilder(["NoCoda"]);
 * builder.tableau("pat");
 * builder.candidate({ surface: "pat" });
 * builder.violation(0, 1);
 * builder.candidate({ surface: "pa" });
 * builder.observe("pa", 10);
 * const built = builder.finish();
 */
export function datasetBuilder(
  names: readonly string[],
  shortNames: readonly string[] = names,
  declarations?: readonly Declaration[],
): DatasetBuilder {
  const constraints = distinctNames(names);
  const words = new Labels();
  const [tableauWord, tableauStart, surfaceStart, rowStart, rowSurface, column] = Array.from(
    { length: 6 },
    () => new NumberList(Int32Array),
  );
  const [violations, counts] = [new NumberList(Float64Array), new NumberList(Float64Array)];
  const surfaces: string[] = [];
  // Until a row has a parse or a UR of its own, these would only repeat the surfaces.
  let own: { parses: string[]; urs: string[] } | undefined;
  const ownSurfaces = new Labels();
  let firstSurface = 0;
  let word = "";

  function closeTableau(): void {
    if (tableauStart.length > 0 && firstSurface === surfaces.length) {
      throw new InputError(`The tableau for "${word}" has no candidates.`);
    }
    tableauStart.push(rowStart.length);
    firstSurface = surfaces.length;
    surfaceStart.push(firstSurface);
    ownSurfaces.clear();
  }

  return {
    tableau(name: string): void {
      closeTableau();
      word = normalized(name);
      tableauWord.push(words.number(word));
    },
    candidate({ surface: written, ur, parse }: Parameters<DatasetBuilder["candidate"]>[0]): void {
      const surface = normalized(written);
      const isNew = ownSurfaces.add(surface);
      if (!isNew || (parse ?? written) !== written || (ur ?? written) !== written) {
        own ??= { parses: surfaces.slice(), urs: surfaces.slice() };
      }
      if (isNew) {
        surfaces.push(surface);
        counts.push(0);
      }
      rowStart.push(column.length);
      rowSurface.push(isNew ? surfaces.length - 1 : firstSurface + ownSurfaces.indexOf(surface));
      own?.parses.push(normalized(parse ?? surface));
      own?.urs.push(normalized(ur ?? surface));
    },
    violation(at: number, count: number): void {
      if (count === 0) return;
      column.push(at);
      violations.push(count);
    },
    observe(surface: string, count: number): void {
      const index = ownSurfaces.indexOf(normalized(surface));
      if (index < 0) {
        throw new InputError(
          `"${surface}" is observed for "${word}" but is not among its candidates: ${listNames(surfaces.slice(firstSurface))}.`,
        );
      }
      if (!(Number.isFinite(count) && count >= 0)) {
        throw new InputError(`The count of "${surface}" for "${word}" is ${count}, not 0 or more.`);
      }
      counts.values[firstSurface + index] += count;
    },
    finish(): Dataset {
      closeTableau();
      rowStart.push(column.length);
      const layout = {
        words: words.list(),
        tableauWord: tableauWord.view(),
        tableauStart: tableauStart.view(),
      };
      // Where each word has one tableau and each row is its own UR, there is nothing to number.
      const urs =
        !own && words.size === tableauWord.length
          ? { urStart: surfaceStart.view(), urs: surfaces, rowUr: rowSurface.view() }
          : indexUrs(layout, own?.urs ?? surfaces);
      return {
        constraints,
        shortNames: shortNames.map((name) => name.normalize()),
        ...declarationsField(declarations),
        ...layout,
        rowStart: rowStart.view(),
        column: column.view(),
        violations: violations.view(),
        parses: own?.parses ?? surfaces,
        surfaceStart: surfaceStart.view(),
        surfaces,
        counts: counts.view(),
        rowSurface: rowSurface.view(),
        ...urs,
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
