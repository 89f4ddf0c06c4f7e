import { longestOf, type Strings } from "../automaton/strings.js";
import { groupOf, type Normalisation } from "../fit/likelihood.js";

export interface Gain {
  /** The rise in log likelihood, less the prior's cost, with all other weights held still. */
  gain: number;
  weight: number;
  /** Its violations under the grammar without it. */
  expected: number;
}

/** For one weight. The gain is concave but may be nearly flat, so steps are capped, and ever lower. */
const NEWTON = { mostSteps: 40, firstCap: 1.5, capDecay: 0.9, ridge: 1e-9, tolerance: 1e-4 };
/** Rounding could otherwise leave a group with no mass, or less. */
const LEAST_MASS = 1e-12;

/**
 * A sample from a grammar, which follows the grammar as constraints are added to it by
 * reweighting its strings (Della Pietra, Della Pietra and Lafferty 1997).
 */
export class WeightedSample {
  private readonly mass: Float64Array;
  private readonly group: Int32Array;
  /** Group → the count of the data in it, and the mass of the sample that stands for them. */
  private readonly size: Float64Array;
  private readonly groupMass: Float64Array;
  /** A string has no more matches of a pattern than it has symbols and boundaries. */
  private readonly most: number;

  constructor(sample: Strings, normalisation: Normalisation) {
    this.mass = sample.counts.slice();
    this.group = new Int32Array(sample.counts.length).map((_, at) =>
      groupOf(sample, at, normalisation),
    );
    this.most = longestOf(sample) + 3;
    this.size = new Float64Array(this.most);
    this.mass.forEach((count, at) => {
      this.size[this.group[at]] += count;
    });
    this.groupMass = this.size.slice();
  }

  /** Of a constraint with these matches in the sample, and `observed` violations in the data. */
  gainOf(matches: Int32Array, observed: number, precision: number): Gain {
    const { mass, group, size, groupMass, most } = this;
    // Group × most + violations → the share of the group's mass.
    const shares = new Float64Array(most * most);
    let top = 0;
    for (let at = 0; at < matches.length; ) {
      const string = matches[at];
      let times = 0;
      for (; at < matches.length && matches[at] === string; at++) times++;
      shares[group[string] * most + times] += mass[string];
      if (times > top) top = times;
    }
    let [weight, gain, expected] = [0, 0, 0];
    for (let step = 0; step < NEWTON.mostSteps; step++) {
      let [slope, curvature] = [-observed - precision * weight, precision + NEWTON.ridge];
      gain = -weight * observed - (precision * weight * weight) / 2;
      const factor = Math.exp(-weight);
      for (let each = 0; each < most; each++) {
        if (size[each] === 0) continue;
        let kept = 1;
        let first = 0;
        let second = 0;
        for (let times = 1, power = factor; times <= top; times++, power *= factor) {
          const share = shares[each * most + times] / groupMass[each];
          kept -= share * (1 - power);
          first += share * power * times;
          second += share * power * times * times;
        }
        kept = Math.max(kept, LEAST_MASS);
        gain -= size[each] * Math.log(kept);
        slope += (size[each] * first) / kept;
        curvature += size[each] * Math.max(0, second / kept - (first / kept) ** 2);
      }
      if (step === 0) expected = slope + observed;
      const limit = NEWTON.firstCap * NEWTON.capDecay ** step;
      const move = Math.max(-Math.min(weight, limit), Math.min(limit, slope / curvature));
      if (Math.abs(move) < NEWTON.tolerance) break;
      weight += move;
    }
    return { gain, weight, expected };
  }

  add(matches: Int32Array, weight: number): void {
    const { mass, group, groupMass } = this;
    const factor = Math.exp(-weight);
    for (const string of matches) {
      groupMass[group[string]] -= mass[string] * (1 - factor);
      mass[string] *= factor;
    }
  }
}
