import { createRandom, type Dataset, datasetBuilder } from "@harmonia/core";
import { normal, uniform } from "@harmonia/core/authoring";

export const WEIGHTS = { A: 1.2, B: 0.6, C: 0.9 };

/** Each is a standard deviation or a slope, and is 0 unless given. */
export interface Planted {
  speakers?: number;
  words?: number;
  candidates?: number;
  tokens?: number;
  /** On each candidate's harmony. */
  byWord?: number;
  bySpeaker?: number;
  /** Of the weights of A and B, by speaker. */
  slopes?: [number, number];
  correlation?: number;
  /** What a speaker's skill adds to the weight of A, and a formal style to the log temperature. */
  scale?: number;
  heat?: number;
}

/** Every speaker with every word. Candidates are labels that all words share. */
export function simulatedSpeakers(
  { speakers = 20, words = 20, candidates = 3, tokens = 2, ...planted }: Planted,
  seed = 1,
): { data: Dataset; groups: { column: string; values: string[]; kept: boolean }[] } {
  const {
    byWord = 0,
    bySpeaker = 0,
    slopes = [0, 0],
    correlation = 0,
    scale = 0,
    heat = 0,
  } = planted;
  const random = createRandom(seed);
  const each = <Value>(length: number, draw: () => Value): Value[] => Array.from({ length }, draw);
  const lexicon = each(words, () =>
    each(candidates, () => ({
      marks: each(3, () => +(uniform(random) < 0.4)),
      effect: byWord * normal(random),
    })),
  );
  const builder = datasetBuilder(Object.keys(WEIGHTS));
  const groups = ["speaker", "skill", "formal"].map((column, at) => ({
    column,
    values: [] as string[],
    kept: at > 0,
  }));
  for (let speaker = 0; speaker < speakers; speaker++) {
    const [a, b, skill] = each(3, () => Number(normal(random).toFixed(3)));
    const habits = each(candidates, () => bySpeaker * normal(random));
    const weights = [
      WEIGHTS.A + scale * skill + slopes[0] * a,
      WEIGHTS.B + slopes[1] * (correlation * a + Math.sqrt(1 - correlation ** 2) * b),
      WEIGHTS.C,
    ];
    for (const [word, forms] of lexicon.entries()) {
      const formal = (speaker + word) % 2;
      for (const [at, value] of [`s${speaker}`, skill, formal].entries())
        groups[at].values.push(`${value}`);
      builder.tableau(`w${word}`);
      const odds = forms.map(({ marks, effect }, form) => {
        builder.candidate({ surface: `c${form}` });
        for (const [column, mark] of marks.entries()) builder.violation(column, mark);
        const harmony = marks.reduce(
          (sum, mark, at) => sum - mark * weights[at],
          effect + habits[form],
        );
        return Math.exp(harmony / Math.exp(heat * formal));
      });
      const total = odds.reduce((sum, own) => sum + own);
      for (let token = 0; token < tokens; token++) {
        let [left, form] = [uniform(random) * total, 0];
        while (form < candidates - 1 && left > odds[form]) left -= odds[form++];
        builder.observe(`c${form}`, 1);
      }
    }
  }
  return { data: builder.finish(), groups };
}
