import { countByLength, type Strings, total } from "../automaton/strings.js";
import type { Chosen } from "./choose.js";
import { Family } from "./family.js";
import type { SearchTier, Tier } from "./space.js";
import type { Search } from "./state.js";
import { TierFinder } from "./tier-finder.js";

export interface GainSearch extends Search {
  /** How many tiers may be found. */
  maxTiers: number;
  /** The vowels, if the chart says which they are. */
  vowels?: Tier;
  describe(tier: Tier): SearchTier;
  /** Told of each family that the automaton has no more room for. */
  onFull(family: Family): void;
}

/** A tier adds more states to the automaton than one more class does, and fewer than two. */
const TIER_COST = 1.5;

/** The families of constraints that are open to the search, as tiers are found and room runs out. */
export class OpenFamilies {
  private open: Family[];
  /** The bigrams of tiers that stay only if one of those is chosen. */
  private onTrial: Family[] = [];
  /** The vowel tier, until it is taken. */
  private vowels: SearchTier | undefined;
  private tiersLeft: number;
  private finder: TierFinder | undefined;

  constructor(
    private readonly search: GainSearch,
    private readonly data: Strings,
  ) {
    this.open = search.tiers.flatMap((tier) =>
      Array.from({ length: tier.longest }, (_, at) => at + 1)
        // One class on a tier says no more than it does off it.
        .filter((order) => order > 1 || !tier.members)
        .map((order) => new Family(tier, order, search.symbols, data)),
    );
    // In forms as short as onsets, a trigram sees all that a tier could.
    const areLong = total(countByLength(data).map((count, length) => count * (length - 3))) > 0;
    this.tiersLeft = areLong ? search.maxTiers : 0;
  }

  get all(): Family[] {
    return [...this.open, ...this.onTrial];
  }

  isOnTrial(family: Family): boolean {
    return this.onTrial.includes(family);
  }

  /**
   * Puts tiers on trial, if more may be found. So many languages use the vowel tier that it is
   * tried first, and again in each round. Otherwise it might be pieced together from its parts.
   */
  *tryTiers(sample: () => Strings): Generator<void, void> {
    if (this.tiersLeft === 0) return;
    const { search, data } = this;
    const isFirst = !this.finder;
    if (!this.finder) {
      const vowels = search.vowels && search.describe(search.vowels);
      this.finder = new TierFinder(search.tiers, vowels, search.symbols, data);
      this.vowels = search.tiers.some(({ members }) => members?.join() === vowels?.members?.join())
        ? undefined
        : vowels;
    }
    const best = isFirst && this.vowels ? undefined : yield* this.finder.best(sample());
    this.onTrial = [this.vowels, best && search.describe({ ...best, longest: 2 })]
      .filter((tier) => tier !== undefined)
      .slice(-this.tiersLeft)
      .map((tier) => new Family(tier, 2, search.symbols, data));
  }

  /** Records a round's choices, and ends the trials. */
  take(chosen: readonly Chosen[]): void {
    for (const { family, classes } of chosen) family.exclude(classes);
    for (const tried of this.onTrial.splice(0)) {
      if (!chosen.some(({ family }) => family === tried)) continue;
      this.open.push(tried);
      this.finder?.remove(tried.tier);
      if (tried.tier === this.vowels) this.vowels = undefined;
      this.tiersLeft--;
    }
  }

  /** For an automaton grown too large: closes the family that adds most states, and returns the other choices. */
  closeCostliest(chosen: readonly Chosen[]): Chosen[] {
    const cost = (family: Family): number =>
      this.isOnTrial(family) ? Infinity : family.order + (family.tier.members ? TIER_COST : 0);
    const costliest = chosen.reduce(
      (most, { family }) => (cost(family) >= cost(most) ? family : most),
      chosen[0].family,
    );
    if (this.open.includes(costliest)) this.search.onFull(costliest);
    this.open = this.open.filter((family) => family !== costliest);
    this.tiersLeft = 0;
    return chosen.filter(({ family }) => family !== costliest);
  }
}
