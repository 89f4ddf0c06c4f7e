import { InputError } from "@harmonia/core";
import type { MetricalGrammar } from "../grammar/grammar.js";
import type { Context } from "../grammar/tags.js";
import { type Template, templateOf } from "../grammar/template.js";
import { type Matcher, matcherOf } from "../grammar/terms.js";
import { BREAKS, CHANGES, STRESSES, symbolOf, WORD_KINDS } from "../syllable.js";

/** What the syllables that the constraints cannot tell apart have in common. */
export interface Profile {
  /** Slot → the constraints that such a syllable violates there. */
  violated: number[][];
  /** Slot → exp(−the weight of those constraints). */
  factors: Float64Array;
}

const NO_NEIGHBOUR = STRESSES * BREAKS;

/** A grammar laid out for the search. Each kind of syllable meets the constraints only once. */
export class Scorer {
  readonly template: Template;
  private weights: ArrayLike<number>;
  private readonly matchers: Matcher[];
  /** Constraint → the slots in which it can be violated. */
  private readonly slotsOf: number[][];
  private readonly byContext = new Map<number, Profile>();
  private readonly byConstraints = new Map<string, Profile>();

  constructor(readonly grammar: MetricalGrammar) {
    if (grammar.metres.length === 0) throw new InputError("The grammar has no metre.");
    this.template = templateOf(grammar.metres);
    const { slots } = this.template;
    const known = new Set(slots.flatMap(({ tags }) => tags));
    this.matchers = grammar.constraints.map((constraint) => matcherOf(constraint, known));
    this.slotsOf = this.matchers.map(({ slot }) =>
      slots.flatMap(({ tags }, at) => (slot(tags) ? [at] : [])),
    );
    this.weights = grammar.constraints.map(({ weight }) => weight);
  }

  /** Changes the weights, for the lattices that are already built too. */
  weigh(weights: ArrayLike<number>): void {
    this.weights = Array.from(weights);
    for (const profile of this.byConstraints.values()) this.setFactors(profile);
  }

  profileOf(context: Context): Profile {
    const key = keyOf(context);
    let profile = this.byContext.get(key);
    if (!profile) {
      profile = this.match(context);
      this.byContext.set(key, profile);
    }
    return profile;
  }

  private match(context: Context): Profile {
    const matching: number[] = [];
    for (let at = 0; at < this.matchers.length; at++) {
      if (this.matchers[at].syllable(context)) matching.push(at);
    }
    const key = matching.join();
    const known = this.byConstraints.get(key);
    if (known) return known;
    const violated = this.template.slots.map((): number[] => []);
    for (const constraint of matching) {
      for (const slot of this.slotsOf[constraint]) violated[slot].push(constraint);
    }
    const profile = { violated, factors: new Float64Array(violated.length) };
    this.setFactors(profile);
    this.byConstraints.set(key, profile);
    return profile;
  }

  private setFactors({ violated, factors }: Profile): void {
    for (let slot = 0; slot < factors.length; slot++) {
      let penalty = 0;
      for (const constraint of violated[slot]) penalty += this.weights[constraint];
      factors[slot] = Math.exp(-penalty);
    }
  }
}

function keyOf({ previous, it, next, late }: Context): number {
  let key = symbolOf(it) * 2 + Number(late);
  key = key * (NO_NEIGHBOUR + 1) + (previous ? symbolOf(previous) : NO_NEIGHBOUR);
  key = key * (NO_NEIGHBOUR + 1) + (next ? symbolOf(next) : NO_NEIGHBOUR);
  key = key * (WORD_KINDS.length + 1) + (it.kind ? WORD_KINDS.indexOf(it.kind) + 1 : 0);
  return key * (CHANGES.length + 1) + (it.change ? CHANGES.indexOf(it.change) + 1 : 0);
}
