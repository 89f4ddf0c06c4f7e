import type { Dataset, Random } from "@harmonia/core";
import { distribution, tableauTokens } from "@harmonia/core/authoring";
import { fitMaxEnt } from "@harmonia/learner-batch";
import { binomialDraws } from "@harmonia/stats";

/**
 * Makes corpora in which no adjective has a preference of its own. Each keeps its number of tokens,
 * and their forms are drawn from the MaxEnt grammar that best fits the data.
 */
export function regularCorpora(data: Dataset): (random: Random) => Dataset {
  const { logSurface } = distribution(data, fitMaxEnt(data).grammar);
  return (random: Random): Dataset => {
    const binomial = binomialDraws(random);
    const counts = new Float64Array(data.counts.length);
    for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
      const last = data.surfaceStart[tableau + 1] - 1;
      let [left, mass] = [tableauTokens(data, tableau), 1];
      for (let surface = data.surfaceStart[tableau]; surface <= last && left > 0; surface++) {
        const p = Math.exp(logSurface[surface]);
        counts[surface] = surface === last || p >= mass ? left : binomial(left, p / mass);
        left -= counts[surface];
        mass -= p;
      }
    }
    return { ...data, counts };
  };
}
