/** The page of the manual that explains each analysis, by its id. */
export const GUIDES: Record<string, string> = {
  fit: "guides/fitting",
  regress: "guides/regression",
  learn: "guides/learning",
  simulate: "guides/simulations",
  compare: "guides/comparing",
  rank: "guides/ranking",
  typology: "guides/typology",
  phonotactics: "guides/phonotactics",
  scan: "guides/scanning",
  poets: "guides/poets",
  inflect: "guides/inflection",
  count: "comparatives/corpus",
  transcribe: "comparatives/corpus",
  replicate: "comparatives/study",
};
