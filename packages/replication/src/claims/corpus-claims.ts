import { formatCell } from "@harmonia/report";
import type { PredictorName } from "../analyses/predictors.js";
import type { Regression } from "../analyses/regression.js";
import { CHANCE_CORPORA, type ChanceTest } from "../chance/compare.js";
import { paper } from "../paper.js";
import { type Claim, type Finding, judge, pText, SIGNIFICANCE } from "./claim.js";

/** The predictors that are significant in the paper's mixed model. */
const EFFECTS = [
  ["oneSyllable", "Monosyllables favour -er"],
  ["finalStress", "Final stress favours more"],
  ["finalI", "Final [i] favours -er"],
  ["finalL", "Final L favours more"],
  ["finalR", "Final R favours more"],
  ["logFrequency", "Frequent comparatives favour -er"],
  ["ratio", "A high comp./positive ratio favours -er"],
] as const satisfies [PredictorName, string][];

const BY_CHANCE = `than in ${CHANCE_CORPORA} corpora that lack the effect and pass the same threshold, with p < ${SIGNIFICANCE}`;

/** The claims of the paper's section 3. */
export function corpusClaims(regression: Regression | null): Claim[] {
  const about = "English";
  const effects = EFFECTS.map(([id, claim]) => {
    const statement = { id, source: "(4)", about, claim } as const;
    // The threshold on tokens makes these two by itself.
    if (id === "logFrequency" || id === "ratio") {
      return judge(
        { ...statement, criterion: `The slope of the log odds of more is lower ${BY_CHANCE}` },
        beyondChance("slope", regression?.frequencyTests[id], -1),
      );
    }
    const printed = paper.coefficients[id].mixed;
    const criterion = `Mixed β has the sign of the paper's ${formatCell(printed)}, with p < ${SIGNIFICANCE}`;
    const { estimate, p } = regression?.mixed.coefficients[id] ?? {};
    const finding =
      typeof estimate === "number" && typeof p === "number"
        ? effect(`β = ${formatCell(estimate)}`, p, estimate * printed > 0)
        : null;
    return judge({ ...statement, criterion }, finding);
  });
  return [
    ...effects,
    judge(
      {
        id: "idiosyncrasy",
        source: "§3.3",
        about,
        claim: "Adjectives have preferences of their own",
        criterion: `Random intercepts, which add one variance, improve the fit with p < ${SIGNIFICANCE}. The paper's cautious test, with a degree of freedom for each stem, is beside it`,
      },
      regression && improvement(regression),
    ),
    judge(
      {
        id: "categorical",
        source: "(5)",
        about,
        claim: "Frequent adjectives are more categorical",
        criterion: `Log frequency correlates with the distance of P(-er) from a half more ${BY_CHANCE}`,
      },
      beyondChance("r =", regression?.frequencyTests.categorical, 1),
    ),
  ];
}

function effect(size: string, p: number, asClaimed: boolean): Finding {
  return [`${size}, ${pText(p)}`, p < SIGNIFICANCE ? asClaimed : "unclear"];
}

function beyondChance(
  name: string,
  test: ChanceTest | null | undefined,
  direction: 1 | -1,
): Finding | null {
  if (!test) return null;
  const { observed, chance, p } = test;
  const size = `${name} ${formatCell(observed)}, by chance ${formatCell(chance)}`;
  return effect(size, p, direction * (observed - chance) > 0);
}

function improvement({ varianceTest: { chiSquare, p }, test }: Regression): Finding {
  const size = formatCell(Math.round(chiSquare), "count");
  const text = `χ²(1) = ${size}, ${pText(p)}; at ${test.df} df, ${pText(test.p)}`;
  return [text, p < SIGNIFICANCE || "unclear"];
}
