import { cached } from "../cached.js";
import { BOUNDARY, reversed, type Word } from "../words/alphabet.js";
import type { Entry } from "../words/lexicon.js";
import type { Site } from "./branches.js";
import { applyChange, type Change, placesFor } from "./change.js";
import type { Limit } from "./confidence.js";
import { type Context, generalize } from "./generalize.js";
import { RuleIndex } from "./rule-index.js";
import { EDGE, type Tails } from "./tails.js";

/** A → B / C __ D, with how well it does in the lexicon. */
export interface Rule {
  family: Family;
  /** Its place among the family's changes. */
  change: number;
  context: Context;
  hits: number;
  scope: number;
  /** The most that its confidence could be, even with one word left out. */
  ceiling: number;
  /** The most that narrower rules leave it, or NaN until that is needed. */
  impugned: number;
}

/** One change, or several that need the same of a stem and share their contexts. */
export interface Changes {
  changes: Change[];
  /** For each entry that rules are generalized from, where it is changed. */
  sources: Map<number, number>;
}

export interface Setting {
  entries: readonly Entry[];
  tails: Tails;
  /** Applies the learned phonology. */
  repair(form: Word): Word;
  lower: Limit;
  /** Left out: no rule is impugned. */
  upper?: Limit;
}

/** Every site, and the scope and hits of each change when it has no context. */
interface Overall {
  sites: Site[];
  scope: number;
  hits: Int32Array;
}

const NO_HITS: readonly number[] = [];

/** The rules of some changes. They are found when a word first needs them. */
export class Family {
  readonly changes: readonly Change[];
  readonly sources: ReadonlyMap<number, number>;
  private tested?: Overall;
  private learned?: RuleIndex<Rule>;
  private readonly narrowed = new Map<string, readonly Site[]>();
  private readonly narrowedSources = new Map<string, readonly Site[]>();

  constructor(
    { changes, sources }: Changes,
    readonly setting: Setting,
  ) {
    this.changes = changes;
    this.sources = sources;
  }

  get overall(): Overall {
    this.tested ??= this.test();
    return this.tested;
  }

  get rules(): RuleIndex<Rule> {
    this.learned ??= new RuleIndex(this.rulesFrom(this.overall.sites));
    return this.learned;
  }

  /** The form that one of the changes makes of a stem. */
  derive(change: number, stem: Word, at: number): Word {
    return this.setting.repair(applyChange(this.changes[change], stem, at));
  }

  contextsAt(stem: Word, at: number): { left: Word; right: Word } {
    const { prefix, from, suffix } = this.changes[0];
    return {
      left: reversed(stem.slice(prefix.from.length, at)),
      right: stem.slice(at + from.length, stem.length - suffix.from.length),
    };
  }

  /** The sites that have these fixed segments. */
  sitesWith(left: Word, right: Word): readonly Site[] {
    if (!left && !right) return this.overall.sites;
    return cached(this.narrowed, left + BOUNDARY + right, () =>
      right
        ? this.sitesWith(left, right.slice(0, -1)).filter((site) => site.right.startsWith(right))
        : this.sitesWith(left.slice(0, -1), "").filter((site) => site.left.startsWith(left)),
    );
  }

  sourcesWith(left: Word, right: Word): readonly Site[] {
    return cached(this.narrowedSources, left + BOUNDARY + right, () =>
      this.sitesWith(left, right).filter(({ isSource }) => isSource),
    );
  }

  /** For a site that has the context's fixed segments. */
  tailsFit(context: Context, { left, right }: Pick<Site, "left" | "right">): boolean {
    const { tails } = this.setting;
    return (
      tails.covers(context.leftTail, tails.after(left, context.left.length)) &&
      tails.covers(context.rightTail, tails.after(right, context.right.length))
    );
  }

  /** The rules that the sources among these sites generalize to. */
  rulesFrom(sites: readonly Site[], mostFixed = Infinity): Rule[] {
    const { tails, lower } = this.setting;
    const rules: Rule[] = [];
    generalize(
      sites,
      { changes: this.changes.length, tails, mostFixed },
      (context, scope, counts) => {
        // Homophones generalize to nothing but themselves.
        if (context.leftTail === EDGE && context.rightTail === EDGE) return;
        for (let change = 0; change < counts.length; change++) {
          const hits = counts[change];
          if (hits === 0) continue;
          const withoutMiss = hits < scope && scope > 2 ? lower(hits, scope - 1) : 0;
          const ceiling = Math.max(lower(hits, scope), withoutMiss);
          rules.push({ family: this, change, context, hits, scope, ceiling, impugned: NaN });
        }
      },
    );
    return rules;
  }

  private test(): Overall {
    const { changes } = this;
    const overall: Overall = { sites: [], scope: 0, hits: new Int32Array(changes.length) };
    // An insertion or deletion beside a like segment gives one form at two places, and is one hit.
    const lastHit = new Int32Array(changes.length).fill(-1);
    this.setting.entries.forEach(({ stem, form }, entry) => {
      const places = placesFor(changes[0], stem);
      if (places.length === 0) return;
      overall.scope++;
      const source = this.sources.get(entry);
      for (const at of places.length > 1 ? sourceFirst(places, source) : places) {
        let hits = NO_HITS;
        for (let change = 0; change < changes.length; change++) {
          if (lastHit[change] === entry || this.derive(change, stem, at) !== form) continue;
          lastHit[change] = entry;
          hits = [...hits, change];
          overall.hits[change]++;
        }
        const { left, right } = this.contextsAt(stem, at);
        overall.sites.push({ entry, left, right, isSource: source === at, hits });
      }
    });
    return overall;
  }
}

function sourceFirst(places: readonly number[], source?: number): number[] {
  return places.toSorted((a, b) => Number(b === source) - Number(a === source));
}
