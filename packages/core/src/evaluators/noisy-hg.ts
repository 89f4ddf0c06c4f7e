import type { Dataset } from "../data/dataset.js";
import { emptyWeighting, type Weighting } from "../data/weighting.js";
import type { OptionValues } from "../options.js";
import { normal } from "../random/normal.js";
import { type Random, uniform } from "../random/random.js";
import { activeColumns } from "./active.js";
import { ANY_SURFACE, type Evaluation, type Evaluator, type Tally } from "./evaluator.js";
import { bestRow, harmonyScorer } from "./harmony.js";
import { harmonyJudge, withParallelsMerged } from "./noisy-hg-judge.js";
import { reduceTableau } from "./reduced.js";
import { normalTally } from "./tally.js";

/** What becomes of a weight once noise has been added. */
const TRANSFORMS = {
  keep: (weight: number): number => weight,
  clip: (weight: number): number => Math.max(0, weight),
  // Capped so that a large weight times its violations stays finite.
  exponentiate: (weight: number): number => Math.exp(Math.min(weight, 600)),
};

const options = {
  noise: {
    kind: "number",
    default: 2,
    min: 0,
    max: 1e6,
    help: "size of the noise: its standard deviation, or its scale if Gumbel",
  },
  noiseAt: {
    kind: "choice",
    choices: ["weights", "cells-before", "cells-after", "candidates"],
    default: "weights",
    help: "add noise to each weight, to each marked cell before or after multiplying, or to each candidate",
  },
  noiseShape: {
    kind: "choice",
    choices: ["normal", "gumbel"],
    default: "normal",
    help: "distribution of the noise",
  },
  noisyWeights: {
    kind: "choice",
    choices: ["keep", "clip", "exponentiate"],
    default: "keep",
    help: "keep noisy weights as they are, clip them at 0, or exponentiate them",
  },
} as const;

/** Boersma and Pater (2016), with the variants that Hayes (2017) compares. */
export const noisyHg: Evaluator<typeof options> = {
  id: "noisy-hg",
  summary: "Noisy Harmonic Grammar: the highest harmony wins, after noise",
  ranks: false,
  options,
  start(
    data: Dataset,
    weighting: Weighting,
    random: Random,
    settings: OptionValues<typeof options>,
  ): Evaluation {
    const scores = new Float64Array(data.rowSurface.length);
    const size = settings.noise;
    const noise =
      settings.noiseShape === "normal"
        ? (): number => size * normal(random)
        : (): number => -size * Math.log(-Math.log(uniform(random)));
    const transform = TRANSFORMS[settings.noisyWeights];
    const scene = { data, weighting, noisy: emptyWeighting(data), scores };
    const score = {
      weights: (): NoisyScorer => byWeight(scene, (weight) => transform(weight + noise())),
      "cells-before": (): NoisyScorer =>
        byCell(scene, (weight, marks) => transform(weight + noise()) * marks),
      "cells-after": (): NoisyScorer =>
        byCell(scene, (weight, marks) => transform(weight) * marks + noise()),
      candidates: (): NoisyScorer => byWeight(scene, transform, noise),
    }[settings.noiseAt]();
    const bestParse = (tableau: number, surface: number): number =>
      bestRow(data, scores, tableau, surface, random);
    const tally = (tableau: number): Tally => {
      const reduced = withParallelsMerged(reduceTableau(data, weighting, tableau));
      return normalTally(reduced, harmonyJudge(reduced), size, random);
    };
    return {
      tally: isPlain(settings) ? tally : undefined,
      draw(tableau: number): number {
        score(tableau);
        return bestParse(tableau, ANY_SURFACE);
      },
      bestParse,
      noisyWeights: settings.noiseAt === "weights" ? scene.noisy.weights : undefined,
    };
  },
};

/** Noise this small, or none, leaves ties to be broken fairly, which only `draw` does. */
const LEAST_NOISE = 1e-6;

function isPlain({
  noise,
  noiseAt,
  noiseShape,
  noisyWeights,
}: OptionValues<typeof options>): boolean {
  return (
    noise > LEAST_NOISE &&
    noiseAt === "weights" &&
    noiseShape === "normal" &&
    noisyWeights === "keep"
  );
}

/** Writes a noisy harmony for each of a tableau's rows. */
type NoisyScorer = (tableau: number) => void;

interface Scene {
  data: Dataset;
  weighting: Weighting;
  /** Room for the perturbed weights. */
  noisy: Weighting;
  scores: Float64Array;
}

/** All the candidates meet the same perturbed weights; each may then get a bonus of its own. */
function byWeight(
  { data, weighting, noisy, scores }: Scene,
  perturb: (weight: number) => number,
  bonus?: () => number,
): NoisyScorer {
  const { tableauStart, rowUr } = data;
  const { weights, lexical, present } = weighting;
  const { weights: noisyWeights, lexical: noisyLexical } = noisy;
  const { start, columns } = activeColumns(data);
  const score = harmonyScorer(data, noisy, scores);

  return (tableau: number): void => {
    for (let index = start[tableau], last = start[tableau + 1]; index < last; index++) {
      noisyWeights[columns[index]] = perturb(weights[columns[index]]);
    }
    const first = tableauStart[tableau];
    const end = tableauStart[tableau + 1];
    for (let row = first; row < end; row++) {
      const ur = rowUr[row];
      noisyLexical[ur] = present[ur] ? perturb(lexical[ur]) : 0;
    }
    score(tableau);
    if (bonus) for (let row = first; row < end; row++) scores[row] += bonus();
  };
}

function byCell(
  { data, weighting, scores }: Scene,
  penalty: (weight: number, marks: number) => number,
): NoisyScorer {
  return (tableau: number): void => {
    const [first, end] = [data.tableauStart[tableau], data.tableauStart[tableau + 1]];
    for (let row = first; row < end; row++) {
      scores[row] = 0;
      for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
        scores[row] -= penalty(weighting.weights[data.column[cell]], data.violations[cell]);
      }
    }
    const word = data.tableauWord[tableau];
    for (let ur = data.urStart[word]; ur < data.urStart[word + 1]; ur++) {
      for (let row = first; weighting.present[ur] && row < end; row++) {
        if (data.rowUr[row] !== ur) scores[row] -= penalty(weighting.lexical[ur], 1);
      }
    }
  };
}
