import { type Cone, centreOf, cut, holdsThroughout, positiveCone } from "../hg/cone.js";
import { harmonicGrammar } from "../hg/linear-program.js";
import { optimalityTheory } from "../ot/demotion.js";
import { necessaryDominations } from "../ot/entailment.js";
import { isInformative, type Pair } from "../pairs/pair.js";
import type { Theory } from "../pairs/theory.js";

/** The grammars under which some pairs come out right. There is at least one. */
export class Region {
  private dominates?: (higher: number, lower: number) => boolean;

  private constructor(
    readonly theory: Theory,
    readonly pairs: readonly Pair[],
    /** One of the grammars. Under OT it is the ranking that RCD gives. */
    readonly values: number[],
    private readonly cone?: Cone,
  ) {}

  /** Every ranking, or every weighting, of so many constraints. */
  static whole(model: "ot" | "hg", constraints: number): Region {
    const theory = model === "ot" ? optimalityTheory : harmonicGrammar;
    const cone = model === "ot" ? undefined : positiveCone(constraints);
    return new Region(theory, [], theory.solve(constraints, []) as number[], cone);
  }

  /** A quick test that a pair holds under all the grammars. It may miss some that do. */
  entails(pair: Pair): boolean {
    if (this.cone) return holdsThroughout(this.cone, pair);
    if (this.theory !== optimalityTheory) return !isInformative(pair);
    this.dominates ??= necessaryDominations(this.values.length, this.pairs);
    const { dominates } = this;
    return pair.l.every((low) => pair.w.some((high) => dominates(high, low)));
  }

  /** Those under which these pairs hold too, or null if there are none. */
  narrowed(more: readonly Pair[]): Region | null {
    const { theory } = this;
    const fresh = more.filter((pair) => !this.pairs.includes(pair));
    if (fresh.length === 0) return this;
    let cone: Cone | null | undefined = this.cone;
    for (const pair of fresh) cone &&= cut(cone, pair);
    if (cone === null) return null;
    const pairs = this.pairs.concat(fresh);
    const ifRight = (
      values: number[] | undefined,
      tested: readonly Pair[],
    ): number[] | undefined =>
      values && tested.every((pair) => theory.holds(pair, values)) ? values : undefined;
    const values =
      ifRight(this.values, fresh) ??
      ifRight(cone && centreOf(cone), pairs) ??
      theory.solve(this.values.length, pairs);
    return values && new Region(theory, pairs, values, cone);
  }
}
