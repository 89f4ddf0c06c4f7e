import { forEachDifference } from "@harmonia/core";
import { evaluatorOf } from "@harmonia/core/authoring";
import { type Mistake, type OnlineRule, onlineLearner, onlineOptions } from "@harmonia/learner-kit";
import { aprioriRankings } from "./apriori.js";

/** How a rule shares out the plasticity among the constraints that tell the two rows apart. */
interface StepRule {
  /** Whether loser-preferrers ranked below some winner-preferrer are demoted too. */
  demotesDominated: boolean;
  promotion(demoted: number, promoted: number): number;
}

const calibrated = (demoted: number, promoted: number): number => demoted / (promoted + 1);

const RULES = {
  symmetric: { demotesDominated: true, promotion: (): number => 1 },
  // Magri (2012) as in Praat, and as in OTSoft.
  magri: { demotesDominated: false, promotion: calibrated },
  "magri-all": { demotesDominated: true, promotion: calibrated },
} satisfies Record<string, StepRule>;

/**
 * The Gradual Learning Algorithm (Boersma and Hayes 2001), by default on Praat's schedule.
 *
 * @example
 * train(gla, data, { options: { update: "magri" } });
 */
export const gla = onlineLearner({
  id: "gla",
  summary: "the Gradual Learning Algorithm: steps by the sign of the difference in violations",
  defaultModel: "stochastic-ot",
  steps: 400_000,
  options: {
    rate: { ...onlineOptions.rate, default: 1 },
    rateStages: { ...onlineOptions.rateStages, default: 4 },
    startWeight: { ...onlineOptions.startWeight, default: 100 },
    update: {
      kind: "choice",
      choices: ["symmetric", "magri", "magri-all"],
      default: "symmetric",
      help: "promote and demote equally, or promote less; magri demotes only undominated constraints",
    },
    apriori: { kind: "list", help: 'a ranking that always holds, such as "NoCoda >> Max"' },
    aprioriGap: {
      kind: "number",
      default: 20,
      min: 0,
      help: "the least distance between the two constraints of an a-priori ranking",
    },
  },
  rule({ data, weighting: { weights }, model, options }): OnlineRule {
    const rule: StepRule = RULES[options.update];
    // Ranking values may take any sign; weights may not.
    const floor = evaluatorOf(model).ranks ? -Infinity : 0;
    const enforce = aprioriRankings(data, weights, options.apriori ?? [], options.aprioriGap);
    const up = new Int32Array(weights.length);
    const down = new Int32Array(weights.length);
    let ups = 0;
    let downs = 0;
    const sort = (column: number, difference: number): void => {
      if (difference > 0) up[ups++] = column;
      else down[downs++] = column;
    };
    enforce();
    return {
      onError({ guess, observed, rate, noisyWeights }: Mistake): void {
        ups = downs = 0;
        forEachDifference(data, guess, observed, sort);
        // An error always costs the highest loser-preferrer, even if chance alone made it.
        const bar = rule.demotesDominated
          ? -Infinity
          : Math.min(highest(noisyWeights, up, ups), highest(noisyWeights, down, downs));
        let demoted = 0;
        for (let i = 0; i < downs; i++) {
          if (noisyWeights[down[i]] < bar) continue;
          weights[down[i]] = Math.max(floor, weights[down[i]] - rate);
          demoted++;
        }
        const promotion = rate * rule.promotion(demoted, ups);
        for (let i = 0; i < ups; i++) weights[up[i]] += promotion;
        enforce();
      },
    };
  },
});

function highest(values: Float64Array, columns: Int32Array, count: number): number {
  let top = -Infinity;
  for (let i = 0; i < count; i++) top = Math.max(top, values[columns[i]]);
  return top;
}
