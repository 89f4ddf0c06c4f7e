import { type Dataset, denseRow, type Grammar } from "@harmonia/core";
import {
  addDefinedConstraints,
  distribution,
  evaluatorOf,
  harmonies,
  logLikelihoodOf,
  rowsOf,
  type SamplingOptions,
  tableauTokens,
  toWeighting,
} from "@harmonia/core/authoring";
import { checkSize, type Sheet, type SheetCell } from "@harmonia/office";
import { LIVE_MODELS, type References } from "./formulas.js";
import { FIRST_LINE, layOut } from "./layout.js";
import { heading } from "./tables.js";
import { urSheet } from "./ur-sheet.js";

/** Tableaux and the grammar that scores them. */
export interface Scored {
  data: Dataset;
  grammar: Grammar;
  /** For the probabilities of a model that has to be sampled. */
  sampling?: SamplingOptions;
}

/** The tableaux with their formulas, and the UR constraints that those refer to. */
export function liveSheets({ data: given, grammar, sampling }: Scored): Sheet[] {
  const data = addDefinedConstraints(given, grammar);
  const live = LIVE_MODELS.get(grammar.model.id);
  const weighting = toWeighting(data, grammar);
  const urs = urSheet(data, weighting);
  const { headers, widths, cells, weightedSum, arrange } = layOut(data, grammar, Boolean(urs));
  const lastLine = FIRST_LINE + data.rowSurface.length - 1;
  checkSize(lastLine, headers.length);
  const harmony = harmonies(data, grammar);
  const { logCandidate, logSurface } = distribution(data, grammar, sampling);

  function* tableauRows(tableau: number): Generator<SheetCell[]> {
    // The parses of a surface go together, so that they are one range.
    const rows = rowsOf(data, tableau).sort((a, b) => data.rowSurface[a] - data.rowSurface[b]);
    const top = FIRST_LINE + data.tableauStart[tableau];
    const foot = top + rows.length - 1;
    const best = rows.reduce((a, b) => (harmony[b] > harmony[a] ? b : a));
    const total = live?.totalValue(harmony[best], logCandidate[best]) ?? null;
    const [word, tokens] = [data.tableauWord[tableau], tableauTokens(data, tableau)];
    let lastParse = top - 1;
    for (const [at, row] of rows.entries()) {
      const [line, surface] = [top + at, data.rowSurface[row]];
      const firstParse = line > lastParse;
      while (data.rowSurface[rows[lastParse + 1 - top]] === surface) lastParse++;
      const refer: References = {
        harmony: cells("harmony", line),
        rivals: cells("harmony", top, foot),
        parses: cells("harmony", line, lastParse),
        total: cells("total", top),
        shares: cells("probability", line, lastParse),
      };
      const penalty = urs?.penalty(word, data.rowUr[row]);
      const lexical = penalty ? `-${cells("penalty", line)}` : "";
      const ofCandidate = {
        input: data.words[word],
        output: data.surfaces[surface],
        parse: data.parses[row],
        ur: data.urs[data.rowUr[row]],
        probability: computed(Math.exp(logCandidate[row]), live?.candidate(refer)),
        harmony: computed(harmony[row], `-${weightedSum(line)}${lexical}`),
        penalty: penalty && computed(penalty.value, penalty.formula),
        total: at === 0 ? computed(total, live?.total(refer)) : null,
      };
      const [count, counted] = [data.counts[surface], cells("count", line)];
      const share = `${counted}/SUM(${cells("count", top, foot)})`;
      const logP = live?.logSurface(refer) ?? `LN(SUM(${refer.shares}))`;
      const ofSurface = firstParse && {
        count,
        observed: tokens > 0 ? computed(count / tokens, share) : null,
        predicted: computed(Math.exp(logSurface[surface]), `SUM(${refer.shares})`),
        likelihood: computed(
          count > 0 ? count * logSurface[surface] : 0,
          `IF(${counted}>0,${counted}*(${logP}),0)`,
        ),
      };
      const marks = denseRow(data, row).map((violations) => violations || null);
      yield arrange({ ...ofCandidate, ...ofSurface }, marks);
    }
  }

  function* allRows(): Generator<SheetCell[]> {
    yield headers;
    const sum = `SUM(${cells("likelihood", FIRST_LINE, lastLine)})`;
    yield arrange(
      {
        input: heading(evaluatorOf(grammar.model).ranks ? "Ranking values" : "Weights"),
        probability: heading("Total", true),
        likelihood: computed(logLikelihoodOf(data.counts, logSurface), sum),
      },
      Array.from(weighting.weights, (value) => ({ value, style: live ? "editable" : "decimal" })),
    );
    for (const tableau of data.tableauWord.keys()) yield* tableauRows(tableau);
  }

  const tableaux = { name: "Tableaux", widths, frozen: { rows: 2, columns: 2 }, rows: allRows() };
  return urs ? [tableaux, urs.sheet] : [tableaux];
}

/** What a reader must know before changing a weight. */
export function liveNote({ model }: Grammar): string {
  return LIVE_MODELS.has(model.id)
    ? "Harmony, probability and log-likelihood are formulas. Change a shaded weight and they follow."
    : `Under ${model.id} probability has no formula, so it is given as a number and does not follow the weights.`;
}

function computed(value: number | null, formula?: string): SheetCell {
  return { value, formula, style: "decimal" };
}
