/** Log odds of verse against prose. scripts/metre/build-verdict.ts writes this file. */
export const VERSE_WEIGHTS = {
  intercept: 0.394,
  line: 1.507,
  syllables: -0.031,
  stresses: 0.261,
  penalty: -0.428,
  changesOfPace: -0.496,
  brokenPhrase: -3.794,
};
