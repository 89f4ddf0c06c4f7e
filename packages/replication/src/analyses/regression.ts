import { mergeCounts, type TranscribedCounts } from "@harmonia/comparatives";
import { createRandom, type Diagnostic, isInputError } from "@harmonia/core";
import { boundaryP, chiSquareP } from "@harmonia/numerics";
import { type Regression as Fitted, regress } from "@harmonia/stats";
import { type FrequencyTests, testFrequencyEffects } from "../chance/frequency-tests.js";
import { paper } from "../paper.js";
import { endsInSyllabicL, type PredictorName, predictors } from "./predictors.js";

type Fit = Pick<Fitted, "coefficients" | "randomEffects" | "logLikelihood">;
type Test = { chiSquare: number; df: number; p: number };

/** The paper's section 3: the choice of more, with and without an intercept for each stem. */
export interface Regression {
  minTokens: number;
  formula: string;
  fixed: Fit;
  mixed: Fit;
  /** The likelihood-ratio test of the one variance by which the two models differ. */
  varianceTest: Test;
  /** The paper's cautious test, in which each stem costs a degree of freedom, as does their variance. */
  test: Test;
  frequencyTests: FrequencyTests;
  /** Both probabilities are of -er; `predicted` is the fixed model's. */
  words: {
    adjective: string;
    tokens: number;
    observed: number;
    predicted: number;
    /** A disyllable that ends in syllabic L, which figure (5) labels. */
    labelled: boolean;
  }[];
}

/** Null, with a diagnostic that says why, if the counts cannot support it. */
export function regressComparatives(
  all: readonly TranscribedCounts[],
  minTokens: number,
  seed = 1,
): { regression: Regression | null; diagnostics: Diagnostic[] } {
  const hasPlain = all.some(({ plain }) => plain);
  const usable = (mergeCounts(all) as TranscribedCounts[]).filter(
    ({ er, more, plain }) => er + more > 0 && (plain || !hasPlain),
  );
  const rows = usable.filter(({ er, more }) => Math.min(er, more) >= minTokens);
  const columns = new Map<string, (number | string)[]>([
    ["stem", rows.map(({ adjective }) => adjective)],
    ["er", rows.map(({ er }) => er)],
    ["more", rows.map(({ more }) => more)],
  ]);
  const messages: string[] = [];
  const terms = (Object.keys(predictors) as PredictorName[]).filter((name) => {
    // At the paper's threshold the model stays the paper's. A lower one lets in suffixed stems by the hundred.
    if (name === "suffixed" && minTokens >= paper.minTokens) return false;
    const values = rows.map((row) => Number(predictors[name].value(row)));
    columns.set(name, values);
    const reason =
      name === "ratio" && !hasPlain
        ? "the data have no counts of plain forms"
        : new Set(values).size < 2 && "it is the same for all its adjectives";
    if (reason) messages.push(`The regression leaves out "${predictors[name].label}": ${reason}.`);
    return !reason;
  });
  const without = (reason: string): ReturnType<typeof regressComparatives> => ({
    regression: null,
    diagnostics: [omission(`There is no regression. ${reason}`)],
  });
  if (rows.length < FEWEST_ADJECTIVES) {
    return without(
      `It needs ${FEWEST_ADJECTIVES} adjectives with at least ${minTokens} tokens in each form, and there are ${rows.length}. A lower min-tokens lets more in.`,
    );
  }

  const formula = `cbind(more, er) ~ ${terms.join(" + ") || 1}`;
  try {
    const [fixed, mixed] = [formula, `${formula} + (1 | stem)`].map((each) =>
      regress(columns, each),
    );
    const chiSquare = Math.max(0, 2 * (mixed.logLikelihood - fixed.logLikelihood));
    const df = rows.length + 1;
    const words = rows.map(({ adjective, er, more, stem }, index) => ({
      adjective,
      tokens: er + more,
      observed: er / (er + more),
      predicted: 1 - (fixed.fitted[index] as number),
      labelled: stem.syllables.length === 2 && endsInSyllabicL(stem),
    }));
    const test = { chiSquare, df, p: chiSquareP(chiSquare, df) };
    return {
      regression: {
        minTokens,
        formula,
        fixed: essentials(fixed),
        mixed: essentials(mixed),
        varianceTest: { chiSquare, df: 1, p: boundaryP(chiSquare) },
        test,
        frequencyTests: testFrequencyEffects(usable, terms, minTokens, createRandom(seed)),
        words,
      },
      diagnostics: [...messages.map(omission), ...mixed.diagnostics],
    };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return without(error.message);
  }
}

/** More than the mixed model has parameters. */
const FEWEST_ADJECTIVES = Object.keys(predictors).length + 3;

function essentials({ coefficients, randomEffects, logLikelihood }: Fit): Fit {
  return { coefficients, randomEffects, logLikelihood };
}

function omission(message: string): Diagnostic {
  return { kind: "omitted", constraints: [], message };
}
