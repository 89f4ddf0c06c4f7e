import { cached } from "../cached.js";
import { BOUNDARY, reversed, type Word } from "../words/alphabet.js";
import type { Entry } from "../words/lexicon.js";
import { type Change, placesFor } from "./change.js";
import type { Limit } from "./confidence.js";
import { type Context, generalize, type Site } from "./generalize.js";
import { derive, type Repair } from "./repairs.js";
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

/** Changes that need the same of a stem, and so share their contexts. */
export interface Changes {
  changes: Change[];
  /** For each entry that rules are generalized from, where it is changed. */
  sources: Map<number, number>;
}

export interface Setting {
  entries: readonly Entry[];
  tails: Tails;
  repairs: readonly Repair[];
  lower: Limit;
  /** Left out: no rule is impugned. */
  upper?: Limit;
}

/** The rules of some changes. They are found when a word first needs them. */
export class Family {
  readonly changes: readonly Change[];
  private readonly sources: ReadonlyMap<number, number>;
  private tested?: { sites: Site[]; scope: number; hits: Int32Array };
  private found?: Map<Word, Map<Word, Rule[][]>>;
  private readonly narrowed = new Map<string, readonly Site[]>();

  constructor(
    { changes, sources }: Changes,
    readonly setting: Setting,
  ) {
    this.changes = changes;
    this.sources = sources;
  }

  /** Every site, and the scope and hits of each change when it has no context. */
  get overall(): { sites: Site[]; scope: number; hits: Int32Array } {
    this.tested ??= this.test();
    return this.tested;
  }

  /** By fixed segments on the left, then on the right, then by change; the highest ceiling first. */
  get rules(): Map<Word, Map<Word, Rule[][]>> {
    this.found ??= this.learn();
    return this.found;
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

  /** For a site that has the context's fixed segments. */
  tailsFit(
    { left, leftTail, right, rightTail }: Context,
    site: Pick<Site, "left" | "right">,
  ): boolean {
    const { tails } = this.setting;
    return (
      tails.covers(leftTail, tails.after(site.left, left.length)) &&
      tails.covers(rightTail, tails.after(site.right, right.length))
    );
  }

  private test(): { sites: Site[]; scope: number; hits: Int32Array } {
    const { entries, repairs } = this.setting;
    const overall = { sites: [] as Site[], scope: 0, hits: new Int32Array(this.changes.length) };
    const growth = this.changes.map((change) =>
      [change, change.prefix, change.suffix].reduce(
        (sum, s) => sum + s.to.length - s.from.length,
        0,
      ),
    );
    const slack = repairs.length > 0 ? 1 : 0;
    entries.forEach(({ stem, form }, entry) => {
      const places = placesFor(this.changes[0], stem);
      if (places.length === 0) return;
      overall.scope++;
      const source = this.sources.get(entry);
      // An insertion or deletion beside a like segment gives one form at two places, and is one hit.
      const met = new Set<number>();
      for (const at of places.length > 1 ? sourceFirst(places, source) : places) {
        const hits: number[] = [];
        this.changes.forEach((change, which) => {
          if (Math.abs(stem.length + growth[which] - form.length) > slack) return;
          if (met.has(which) || derive(change, stem, at, repairs) !== form) return;
          met.add(which);
          hits.push(which);
          overall.hits[which]++;
        });
        // With phonology, an affix accounts for words that seemed to take another.
        const isSource = source === at || (hits.length > 0 && this.changes[0].place !== "inside");
        const { left, right } = this.contextsAt(stem, at);
        overall.sites.push({ entry, left, right, isSource, hits });
      }
    });
    return overall;
  }

  private learn(): Map<Word, Map<Word, Rule[][]>> {
    const { tails, lower } = this.setting;
    const index = new Map<Word, Map<Word, Rule[][]>>();
    generalize(this.overall.sites, this.changes.length, tails, (context, scope, counts) => {
      // Homophones generalize to nothing but themselves.
      if (context.leftTail === EDGE && context.rightTail === EDGE) return;
      const byRight = cached(index, context.left, () => new Map<Word, Rule[][]>());
      const byChange = cached(byRight, context.right, () => this.changes.map(() => NONE));
      for (let change = 0; change < counts.length; change++) {
        const hits = counts[change];
        if (hits === 0) continue;
        const ceiling = lower(hits, hits < scope && scope > 2 ? scope - 1 : scope);
        if (byChange[change] === NONE) byChange[change] = [];
        byChange[change].push({
          family: this,
          change,
          context,
          hits,
          scope,
          ceiling,
          impugned: NaN,
        });
      }
    });
    for (const byRight of index.values()) {
      for (const byChange of byRight.values()) {
        for (const rules of byChange)
          if (rules.length > 1) rules.sort((a, b) => b.ceiling - a.ceiling);
      }
    }
    return index;
  }
}

const NONE: Rule[] = [];

function sourceFirst(places: readonly number[], source?: number): number[] {
  return places.toSorted((a, b) => Number(b === source) - Number(a === source));
}
