import { type AnalysisOptions, compileAnalysis } from "../src/index.js";

/** The violations of the last constraint of an analysis. */
export function count(
  text: string,
  output: string,
  input = output,
  options?: AnalysisOptions,
): number {
  const { constraints } = compileAnalysis(text, options);
  const mapping = { input, word: input, output, surface: output, ur: output.normalize() };
  return constraints[constraints.length - 1].violations(mapping);
}
