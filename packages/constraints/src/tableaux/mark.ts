import { type Dataset, type Diagnostic, denseRow, finish } from "@harmonia/core";
import {
  addColumnsInChunks,
  counted,
  hasUrs,
  owners,
  rowsOf,
  selectConstraints,
} from "@harmonia/core/authoring";
import { writeForm } from "@harmonia/phonology";
import type { Analysis } from "../compile/analysis.js";
import { sourcesOf } from "../tapes/correspondence.js";
import type { Input } from "../tapes/writer.js";

export interface Marked {
  data: Dataset;
  diagnostics: Diagnostic[];
}

/** The inputs and candidates of tableaux, for the `forms` of `compileAnalysis`. */
export function formsOf(data: Dataset | readonly string[]): string[] {
  if (!("words" in data)) return [...data];
  const inputs = hasUrs(data) ? data.urs : data.words;
  return inputs.concat(data.parses);
}

function inputsOf(data: Dataset, { counter }: Analysis): (row: number) => Input {
  const [rowTableau, own] = [owners(data.tableauStart), hasUrs(data)];
  return (row) => {
    const word = data.words[data.tableauWord[rowTableau[row]]];
    return counter.input(own ? data.urs[data.rowUr[row]] : word, word);
  };
}

/**
 * Listed tableaux with a column for each constraint of an analysis. Where they have a column of
 * that name already, it is counted afresh, and any difference is reported.
 * @example
 * const { data } = markTableaux(listed, compileAnalysis("NoCoda: *C.\nMax: max"));
 */
export function markTableaux(listed: Dataset, analysis: Analysis): Marked {
  return finish(markInChunks(listed, analysis));
}

/** Like `markTableaux`, but pauses often, with the share that is done. */
export function* markInChunks(listed: Dataset, analysis: Analysis): Generator<number, Marked> {
  const { constraints, counter } = analysis;
  const names = constraints.map(({ name }) => name);
  const others = [...listed.constraints.keys()].filter(
    (column) => !names.includes(listed.constraints[column]),
  );
  const rest =
    others.length < listed.constraints.length ? selectConstraints(listed, others) : listed;
  const inputOf = inputsOf(listed, analysis);
  const data = yield* addColumnsInChunks(rest, constraints, (row, column) => {
    if (column === 0) counter.count(inputOf(row), listed.parses[row]);
    return counter.violations[column];
  });
  return { data, diagnostics: rest === listed ? [] : miscounts(listed, data) };
}

function miscounts(typed: Dataset, data: Dataset): Diagnostic[] {
  const columns = typed.constraints.map((name) => data.constraints.indexOf(name));
  const found = new Map<string, string[]>();
  typed.tableauWord.forEach((word, tableau) => {
    for (const row of rowsOf(typed, tableau)) {
      const counts = denseRow(data, row);
      denseRow(typed, row).forEach((count, column) => {
        if (count === counts[columns[column]]) return;
        const cases = found.get(typed.constraints[column]) ?? [];
        cases.push(
          `${typed.words[word]} → ${typed.parses[row]} has ${count} in the file and ${counts[columns[column]]} by the analysis`,
        );
        found.set(typed.constraints[column], cases);
      });
    }
  });
  return Array.from(found, ([name, cases]) => ({
    kind: "miscounted",
    constraints: [name],
    message: `The file's counts of "${name}" differ from the analysis's in ${counted(cases.length, "candidate")}, and the analysis's are used: ${cases.slice(0, 3).join("; ")}.`,
  }));
}

/** Rows with their correspondence written out, as in b₁a₂d₃ and b₁a₂t₃ə. */
export function correspondences(
  data: Dataset,
  analysis: Analysis,
  rows: Iterable<number> = data.rowSurface.keys(),
): { input: string; candidate: string; indexed: string }[] {
  const { counter } = analysis;
  const inputOf = inputsOf(data, analysis);
  return Array.from(rows, (row) => {
    const [input, candidate] = [inputOf(row), data.parses[row]];
    const output = counter.reader.read(candidate);
    const indices = counter
      .correspond(input, output, candidate)
      .map((link) => sourcesOf(link).map((at) => at + 1));
    return {
      input: writeForm(counter.reader, {
        ...input,
        indices: input.segments.map((_, at) => [at + 1]),
      }),
      candidate,
      indexed: writeForm(counter.reader, { ...output, indices }),
    };
  });
}
