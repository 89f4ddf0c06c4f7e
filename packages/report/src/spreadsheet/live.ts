import {
  type Dataset,
  denseRow,
  distribution,
  evaluatorOf,
  type Grammar,
  harmonies,
  hasHiddenStructure,
  logLikelihoodOf,
  type SamplingOptions,
  tableauTokens,
  toWeighting,
} from "@harmonia/core";
import { rowsOf } from "../tableau/columns.js";
import { LIVE_MODELS, type References } from "./formulas.js";
import { checkSize, columnName, type Sheet, type SheetCell } from "./sheet.js";
import { heading, longest } from "./tables.js";
import { urSheet } from "./ur-sheet.js";

/** Tableaux and the grammar that scores them. */
export interface Scored {
  data: Dataset;
  grammar: Grammar;
  /** For the probabilities of a model that has to be sampled. */
  sampling?: SamplingOptions;
}

/** Names, weights and the total come first. */
const FIRST_LINE = 3;

/** The tableaux with their formulas, and the UR constraints that those refer to. */
export function liveSheets({ data, grammar, sampling }: Scored): Sheet[] {
  const live = LIVE_MODELS.get(grammar.model.id);
  const { ranks } = evaluatorOf(grammar.model);
  const weighting = toWeighting(data, grammar);
  const urs = urSheet(data, weighting);
  const hidden = hasHiddenStructure(data);
  const headers = Object.entries({
    input: "Input",
    output: "Output",
    parse:
      data.parses.some((parse, row) => parse !== data.surfaces[data.rowSurface[row]]) &&
      "Structure",
    ur: data.rowUr.some((ur, row) => data.urs[ur] !== data.surfaces[data.rowSurface[row]]) && "UR",
    count: "Count",
    observed: "Observed",
    predicted: hidden && "P(output)",
    probability: hidden ? "P(candidate)" : "Probability",
    likelihood: "Log-likelihood",
    harmony: !ranks && "Harmony",
    total: live?.totalHeader,
    penalty: urs && !ranks && "UR penalty",
  }).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const lastLine = FIRST_LINE + data.rowSurface.length - 1;
  checkSize(lastLine, headers.length + data.constraints.length);

  const column = Object.fromEntries(headers.map(([key], at) => [key, columnName(at)]));
  const span = (key: string, from: number, to: number): string =>
    `${column[key]}${from}${to > from ? `:${column[key]}${to}` : ""}`;
  const [left, right] = [0, data.constraints.length - 1].map((at) =>
    columnName(headers.length + at),
  );
  const arrange = (
    cells: Record<string, SheetCell | undefined>,
    rest: SheetCell[],
  ): SheetCell[] => [...headers.map(([key]) => cells[key] ?? null), ...rest];
  const harmony = harmonies(data, grammar);
  const { logCandidate, logSurface } = distribution(data, grammar, sampling);

  function* tableauRows(tableau: number): Generator<SheetCell[]> {
    // The parses of a surface go together, so that they are one range.
    const rows = rowsOf(data, tableau).sort((a, b) => data.rowSurface[a] - data.rowSurface[b]);
    const top = FIRST_LINE + data.tableauStart[tableau];
    const foot = top + rows.length - 1;
    const best = rows.reduce((a, b) => (harmony[b] > harmony[a] ? b : a));
    const tokens = tableauTokens(data, tableau);
    let lastParse = top - 1;
    for (const [at, row] of rows.entries()) {
      const [line, surface] = [top + at, data.rowSurface[row]];
      const opens = line > lastParse;
      while (data.rowSurface[rows[lastParse + 1 - top]] === surface) lastParse++;
      const refer: References = {
        harmony: `${column.harmony}${line}`,
        rivals: span("harmony", top, foot),
        parses: span("harmony", line, lastParse),
        total: `${column.total}${top}`,
        shares: span("probability", line, lastParse),
      };
      const [count, counted] = [data.counts[surface], `${column.count}${line}`];
      const all = `SUM(${span("count", top, foot)})`;
      const logP = live?.logSurface(refer) ?? `LN(SUM(${refer.shares}))`;
      const penalty = urs?.penalty(data.tableauWord[tableau], data.rowUr[row]);
      const weighted =
        data.constraints.length > 0
          ? `SUMPRODUCT($${left}$2:$${right}$2,${left}${line}:${right}${line})`
          : "0";
      const cells = {
        input: data.words[data.tableauWord[tableau]],
        output: data.surfaces[surface],
        parse: data.parses[row],
        ur: data.urs[data.rowUr[row]],
        probability: computed(Math.exp(logCandidate[row]), live?.candidate(refer)),
        harmony: computed(
          harmony[row],
          `-${weighted}${penalty ? `-${column.penalty}${line}` : ""}`,
        ),
        penalty: penalty && computed(penalty.value, penalty.formula),
        total:
          live && at === 0
            ? computed(live.totalValue(harmony[best], logCandidate[best]), live.total(refer))
            : null,
        // A count belongs to a surface, and stands beside its first parse.
        ...(opens && {
          count,
          observed: tokens > 0 ? computed(count / tokens, `${counted}/${all}`) : null,
          predicted: computed(Math.exp(logSurface[surface]), `SUM(${refer.shares})`),
          likelihood: computed(
            count > 0 ? count * logSurface[surface] : 0,
            `IF(${counted}>0,${counted}*(${logP}),0)`,
          ),
        }),
      };
      yield arrange(
        cells,
        denseRow(data, row).map((marks) => marks || null),
      );
    }
  }

  const names = [...headers.map(([, header]) => header), ...data.constraints];
  function* allRows(): Generator<SheetCell[]> {
    yield names.map(heading);
    const sum = `SUM(${span("likelihood", FIRST_LINE, lastLine)})`;
    yield arrange(
      {
        input: heading(ranks ? "Ranking values" : "Weights"),
        probability: heading("Total"),
        likelihood: computed(logLikelihoodOf(data.counts, logSurface), sum),
      },
      Array.from(weighting.weights, (value) => ({ value, style: live ? "editable" : "decimal" })),
    );
    for (const tableau of data.tableauWord.keys()) yield* tableauRows(tableau);
  }

  const texts: Record<string, readonly string[]> = {
    input: [...data.words, "Ranking values"],
    output: data.surfaces,
    parse: data.parses,
    ur: data.urs,
  };
  const widths = names.map((name, at) =>
    Math.max(longest([name]), longest(texts[headers[at]?.[0]] ?? [])),
  );
  const tableaux = { name: "Tableaux", widths, frozen: { rows: 2, columns: 2 }, rows: allRows() };
  return urs ? [tableaux, urs.sheet] : [tableaux];
}

/** What a reader must know before changing a weight. */
export function liveNote({ model }: Grammar): string {
  return LIVE_MODELS.has(model.id)
    ? "Harmony, probability and log-likelihood are formulas. Change a shaded weight and they follow."
    : `Under ${model.id} probability has no formula, so it is given as a number and does not follow the weights.`;
}

function computed(value: number, formula?: string): SheetCell {
  return { value, formula, style: "decimal" };
}
