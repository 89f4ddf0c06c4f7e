import type { Options } from "./options.js";
import type { Result } from "./result.js";

/** How the result was got, as a paper would say it. */
export function phonotacticsMethods(
  { origin, grammar, ratings }: Result,
  { search, sigma, seed = 1 }: Options,
): string {
  const among =
    grammar.normalisation === "length"
      ? "of its own length"
      : "up to the length of the longest word";
  const prior = (usual: string): string =>
    `a Gaussian prior with ${sigma ? `σ = ${sigma}` : usual}`;
  const source = {
    learned:
      search === "oe"
        ? `Constraints over natural classes were chosen by observed over expected violations, and weighted under ${prior("σ = 1")} (seed ${seed}).`
        : `Constraints over natural classes were chosen by their gain in likelihood until held-out words grew no more likely, with the long words of a large list discounted, and weighted under ${prior("σ = 1.5, or 20 on a tier")} (seed ${seed}).`,
    weighed: `The weights maximise the likelihood under ${prior("σ = 1")}, and standard errors come from the curvature there.`,
    given: "Its constraints and weights were given.",
    english: "It was learned from the CMU Pronouncing Dictionary, without stress.",
  }[origin];
  const score = grammar.learned
    ? "A form's score is its log probability plus ln(1 + n), where n words differ from it by one segment."
    : "A form's score is its harmony.";
  const rated = ratings
    ? " Judgements were averaged by item and correlated with the scores, with no weight fitted to them."
    : "";
  return `The grammar is a MaxEnt model (Hayes and Wilson 2008) in which a word competes with all strings ${among}. ${source} ${score}${rated}`;
}
