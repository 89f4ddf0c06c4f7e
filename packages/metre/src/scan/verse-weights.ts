/** Log odds of verse against prose. scripts/metre/build-verdict.ts writes this file. */
export const VERSE_WEIGHTS = {
  intercept: 1.417,
  line: 1.392,
  syllables: 0.019,
  stresses: 0.107,
  penalty: -0.397,
  changesOfPace: -0.472,
  brokenPhrase: -3.647,
};
