import { finish } from "@harmonia/core";
import { cached } from "../cached.js";
import { BOUNDARY, type Word } from "../words/alphabet.js";
import type { Entry } from "../words/lexicon.js";
import { applyChange, type Change } from "./change.js";
import type { Limit } from "./confidence.js";
import { type Context, generalize } from "./generalize.js";
import type { Repair } from "./repairs.js";
import { RuleIndex } from "./rule-index.js";
import {
  type Narrower,
  narrower,
  type Sides,
  type Site,
  sharedSides,
  type Target,
} from "./sites.js";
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
  targetOf(change: Change): Target;
  /** The learned phonology, and a function that applies it. */
  repairs: readonly Repair[];
  repair(form: Word): Word;
  lower: Limit;
  /** Left out: no rule is impugned. */
  upper?: Limit;
}

/** How the changes do when they have no context. */
interface Overall {
  scope: number;
  hits: Int32Array;
  /** Each of the target's sites that is a source or has a hit → the same site, marked so. */
  marked: Map<Site, Site>;
}

/** The rules of some changes. They are found when a word first needs them. */
export class Family {
  readonly changes: readonly Change[];
  readonly sources: ReadonlyMap<number, number>;
  private tested?: Overall;
  private learned?: RuleIndex<Rule>;
  private readonly narrowed = new Map<string, readonly Site[]>();
  private narrowSources?: Narrower<Site>;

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
    return this.learned ?? finish(this.learn());
  }

  /** Finds the rules now, with pauses. */
  *learn(): Generator<void, RuleIndex<Rule>> {
    // Every rule has the segments that all the sources share, so only sites with those matter.
    const { left, right } = sharedSides(this.sourcesWith("", ""));
    this.learned ??= new RuleIndex(yield* this.rulesFrom(this.sitesWith(left, right)));
    return this.learned;
  }

  /** The form that one of the changes makes of a stem. */
  derive(change: number, stem: Word, at: number): Word {
    return this.setting.repair(applyChange(this.changes[change], stem, at));
  }

  /** False where a change surely makes this form of no stem, which is quick to tell. */
  mayDerive(change: number, form: Word): boolean {
    return this.setting.repairs.length > 0 || form.includes(this.changes[change].to);
  }

  /** The sites that have these fixed segments. */
  sitesWith(left: Word, right: Word): readonly Site[] {
    const { marked } = this.overall;
    return cached(this.narrowed, left + BOUNDARY + right, () =>
      this.setting
        .targetOf(this.changes[0])
        .sitesWith(left, right)
        .map((site) => marked.get(site) ?? site),
    );
  }

  sourcesWith(left: Word, right: Word): readonly Site[] {
    this.narrowSources ??= narrower(
      [...this.overall.marked.values()].filter(({ isSource }) => isSource),
      (site) => site,
    );
    return this.narrowSources(left, right);
  }

  /** For a site that has the context's fixed segments. */
  tailsFit(context: Context, { left, right }: Sides): boolean {
    const { tails } = this.setting;
    return (
      tails.covers(context.leftTail, tails.after(left, context.left.length)) &&
      tails.covers(context.rightTail, tails.after(right, context.right.length))
    );
  }

  /** The rules that the sources among these sites generalize to. */
  *rulesFrom(sites: readonly Site[], mostFixed = Infinity): Generator<void, Rule[]> {
    const { tails, lower } = this.setting;
    const rules: Rule[] = [];
    yield* generalize(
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
    const { changes, setting } = this;
    const { byEntry } = setting.targetOf(changes[0]);
    const hits = new Int32Array(changes.length);
    const marked = new Map<Site, Site>();
    const mark = (site: Site): Site => cached(marked, site, () => ({ ...site }));
    for (const sites of byEntry) {
      const [{ entry }] = sites;
      const { stem, form } = setting.entries[entry];
      const changedAt = this.sources.get(entry);
      const source = changedAt === undefined ? undefined : sites.find(({ at }) => at === changedAt);
      if (source) mark(source).isSource = true;
      for (let change = 0; change < changes.length; change++) {
        if (!this.mayDerive(change, form)) continue;
        // An insertion or deletion beside a like segment gives one form at two places, and is one hit.
        const isHit = ({ at }: Site): boolean => this.derive(change, stem, at) === form;
        const hit = source && isHit(source) ? source : sites.find(isHit);
        if (!hit) continue;
        mark(hit).hits = [...mark(hit).hits, change];
        hits[change]++;
      }
    }
    return { scope: byEntry.length, hits, marked };
  }
}
