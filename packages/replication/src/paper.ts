/** What Smith and Moore-Cantwell print. Numbers in brackets are their items. */
export const paper = {
  /** The tokens that their learner was trained on. */
  tokens: 1_100_000,
  /** The stems in their regression. */
  stems: 313,
  /** The tokens that each of them had in each form. */
  minTokens: 5,
  /** (8), with the ninth constraint of (11). */
  weights: {
    "Mon-er": 6.96,
    "long-more": 6.62,
    "l-more": 3.41,
    "i-er": 3.15,
    "li-more": 2.35,
    "r-er": 0.58,
    "OCP-r": 2.35,
    "cluster-more": 1.14,
    "finalStress-more": 4.27,
  },
  /** (4): each coefficient in the mixed and in the fixed model. Positive favours more. */
  coefficients: {
    "(Intercept)": { mixed: 3.235, fixed: 4.418 },
    oneSyllable: { mixed: -4.426, fixed: -5.459 },
    finalStress: { mixed: 1.89, fixed: 1.913 },
    finalI: { mixed: -2.243, fixed: -2.824 },
    finalLi: { mixed: -0.562, fixed: 3.832 },
    finalSyllabicL: { mixed: 0.31, fixed: -0.598 },
    finalL: { mixed: 0.561, fixed: 1.137 },
    finalR: { mixed: 1.625, fixed: 1.541 },
    finalCluster: { mixed: 0.276, fixed: 1.016 },
    logFrequency: { mixed: -0.487, fixed: -0.579 },
    ratio: { mixed: -3.96, fixed: -0.628 },
  },
  logLikelihood: { mixed: -44_281, fixed: -77_540 },
} as const;

export const paperWeights: ReadonlyMap<string, number> = new Map(Object.entries(paper.weights));

/**
 * The learner knows a word only by its share of the tokens, so the paper's limits carry over to a
 * corpus of another size as shares. Its rare words are those under a log frequency of 5.
 */
export const RARE_SHARE = Math.exp(5) / paper.tokens;
export const FREQUENT_SHARE = 1 / 1000;
