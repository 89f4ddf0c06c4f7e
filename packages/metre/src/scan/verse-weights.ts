/** Log odds of verse against prose. scripts/metre/build-verdict.ts writes this file. */
export const VERSE_WEIGHTS = {
  intercept: 1.437,
  line: 1.381,
  syllables: 0.028,
  stresses: 0.096,
  penalty: -0.41,
  changesOfPace: -0.494,
  brokenPhrase: -3.665,
};
