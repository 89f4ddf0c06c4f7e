import { normalP } from "@harmonia/numerics";
import { formatCell } from "@harmonia/report";
import { correlate } from "@harmonia/stats";
import type { PredictorName } from "../analyses/predictors.js";
import type { Regression } from "../analyses/regression.js";
import { paper } from "../paper.js";
import { type Claim, type Finding, judge, pText, SIGNIFICANCE } from "./claim.js";

/** The predictors that are significant in the paper's mixed model. */
const EFFECTS: [PredictorName, string][] = [
  ["oneSyllable", "Monosyllables favour -er"],
  ["finalStress", "Final stress favours more"],
  ["finalI", "Final [i] favours -er"],
  ["finalL", "Final L favours more"],
  ["finalR", "Final R favours more"],
  ["logFrequency", "Frequent comparatives favour -er"],
  ["ratio", "A high comp./positive ratio favours -er"],
];

/** The claims of the paper's section 3. */
export function corpusClaims(regression: Regression | null): Claim[] {
  const effects = EFFECTS.map(([id, claim]) => {
    const printed = paper.coefficients[id].mixed;
    const criterion = `Mixed β has the sign of the paper's ${formatCell(printed)}, with p < ${SIGNIFICANCE}`;
    const { estimate, p } = regression?.mixed.coefficients[id] ?? {};
    const finding =
      typeof estimate === "number" && typeof p === "number"
        ? effect("β", estimate, p, printed)
        : null;
    return judge({ id, source: "(4)", claim, criterion }, finding);
  });
  return [
    ...effects,
    judge(
      {
        id: "idiosyncrasy",
        source: "§3.3",
        claim: "Adjectives have preferences of their own",
        criterion: `Random intercepts improve the fit with p < ${SIGNIFICANCE}, at a degree of freedom for each stem`,
      },
      regression && improvement(regression.test),
    ),
    judge(
      {
        id: "categorical",
        source: "(5)",
        claim: "Frequent adjectives are more categorical",
        criterion: `Log frequency correlates with the distance of P(-er) from a half, with p < ${SIGNIFICANCE}. The threshold on tokens favours this by itself`,
      },
      regression && polarisation(regression.words),
    ),
  ];
}

function effect(symbol: string, estimate: number, p: number, expected: number): Finding {
  const text = `${symbol} = ${formatCell(estimate)}, ${pText(p)}`;
  return [text, p < SIGNIFICANCE ? estimate * expected > 0 : "unclear"];
}

function improvement({ chiSquare, df, p }: Regression["test"]): Finding {
  const text = `χ²(${df}) = ${formatCell(Math.round(chiSquare), "count")}, ${pText(p)}`;
  return [text, p < SIGNIFICANCE || "unclear"];
}

function polarisation(words: Regression["words"]): Finding | null {
  const r = correlate(
    words.map(({ tokens }) => Math.log(tokens)),
    words.map(({ observed }) => Math.abs(observed - 0.5)),
  )?.pearson;
  // Fisher's transformation of r is close to normal.
  return r === undefined
    ? null
    : effect("r", r, normalP(Math.atanh(r) * Math.sqrt(words.length - 3)), 1);
}
