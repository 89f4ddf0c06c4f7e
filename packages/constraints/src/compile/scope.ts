import {
  type Chart,
  didYouMean,
  markValues,
  type Segment,
  type Segmenter,
} from "@harmonia/phonology";
import type { Pattern, Slot, Test, Variable } from "../automata/matcher.js";
import { mistake, placing } from "../syntax/errors.js";
import type { BoundaryMark, ClassNode, Item, Letters, Place, Term } from "../syntax/tree.js";
import { Flag, type TapeSymbol } from "../tapes/alphabet.js";
import { dimensionOf } from "./dimensions.js";

export const isSegment: Test = ({ segment }) => segment !== undefined;
export const isNucleus: Test = ({ segment }) => segment?.syllabic === true;
export const isKept: Test = ({ segment, flags }) => !!segment && !(flags & Flag.unmatched);
export const slot = (test: Test, variables: readonly Variable[] = []): Slot => ({
  kind: "slot",
  test,
  variables,
});
export const GAP: Pattern = { kind: "repeat", body: [slot(isSegment)] };

const BOUNDARIES: Record<BoundaryMark, number> = {
  ".": Flag.syllable,
  "+": Flag.morpheme,
  "(foot": Flag.footStart,
  "foot)": Flag.footEnd,
};
const POSITIONS = new Map<string, number>(
  (["onset", "coda", "footed", "root", "affix"] as const).map((name) => [name, Flag[name]]),
);
const WORD_BOUNDARY = /^(?:word.?boundary|wb)$/i;

/** Looks up the names and symbols of an analysis. */
export class Scope {
  /** The flags that anything looked up so far depends on. */
  flagsUsed = 0;
  /** Whether any rule compares an output with its input. */
  isFaithful = false;
  readonly featuresUsed = new Set<number>();
  /** The segments that have been named. */
  readonly named = new Set<Segment>();
  readonly chart: Chart;
  private readonly slots = new Map<string, Slot | "under way">();

  constructor(
    private readonly reader: Segmenter,
    private readonly classes: ReadonlyMap<string, ClassNode>,
  ) {
    this.chart = reader.chart;
  }

  sequence(items: readonly Item[]): Pattern[] {
    return items.flatMap((item): Pattern | Pattern[] => {
      switch (item.kind) {
        case "letters":
          return item.text === "σ" && !this.isName("σ") ? this.syllable() : this.letters(item);
        case "boundary":
          return this.boundary(BOUNDARIES[item.mark]);
        case "gap":
          return GAP;
        case "group": {
          const options = item.options.map((option) => this.sequence(option));
          return { kind: "choice", options: options.length > 1 ? options : [...options, []] };
        }
        case "repeat": {
          const body = this.sequence([item.item]);
          // In VC*, only the C is repeated.
          const once =
            item.item.kind === "letters" && body[0].kind === "slot"
              ? body.splice(0, body.length - 1)
              : [];
          return [...once, { kind: "repeat", body }];
        }
        default:
          return this.slot(item);
      }
    });
  }

  /** A class with no variables. */
  test(node: ClassNode): Test {
    const { test, variables } = this.slot(node);
    if (variables.length === 0) return test;
    throw mistake("A variable cannot stand here. Use it in a plain matrix in a sequence.", node.at);
  }

  slot(term: Term): Slot {
    switch (term.kind) {
      case "edge":
        return slot(({ segment }) => !segment);
      case "set": {
        const tests = term.members.map((member) =>
          member.kind === "letters" ? this.one(member).test : this.test(member),
        );
        return slot((symbol) => tests.some((test) => test(symbol)));
      }
      case "letters":
        return this.one(term);
      case "matrix":
        return this.matrix(term);
      case "variable": {
        const { valueOf: read, features } = placing(term.at, () =>
          dimensionOf(this.chart, term.feature),
        );
        if (features.length === 1) this.featuresUsed.add(features[0]);
        const value = ({ segment }: TapeSymbol): string | undefined => segment && read(segment);
        return slot(isSegment, [{ name: term.variable, opposite: term.opposite, valueOf: value }]);
      }
      case "range":
        return this.feature(
          term,
          (value) => typeof value === "number" && value >= term.low && value <= term.high,
        );
      default:
        if (WORD_BOUNDARY.test(term.feature))
          return slot((symbol) => isSegment(symbol) === (term.sign === "-"));
        return this.feature(term, (value) => (value ?? "0") === term.sign);
    }
  }

  private matrix({ terms, complement, at }: ClassNode & { kind: "matrix" }): Slot {
    const parts = terms.map((term) => {
      if (
        term.kind !== "letters" ||
        term.quoted ||
        this.isName(term.text) ||
        this.chart.find(term.text)
      )
        return this.slot(term);
      if (
        term.text.startsWith("a") &&
        this.chart.findFeature(term.text) < 0 &&
        this.chart.findFeature(term.text.slice(1)) >= 0
      ) {
        throw mistake(
          `For a variable, write α${term.text.slice(1)} or @${term.text.slice(1)}.`,
          term.at,
        );
      }
      return this.slot({ kind: "value", sign: "+", feature: term.text, at: term.at });
    });
    const variables = parts.flatMap((part) => part.variables);
    const all: Test = (symbol) => parts.every(({ test }) => test(symbol));
    if (complement && variables.length > 0)
      throw mistake("A complement cannot hold a variable. Write -α for the opposite value.", at);
    if (complement) return slot((symbol) => isSegment(symbol) && !all(symbol));
    return slot(parts.length > 0 ? all : isSegment, variables);
  }

  private feature(
    term: { kind: string; feature: string; at?: Place },
    holds: (value: unknown) => boolean,
  ): Slot {
    const { chart } = this;
    if (
      chart.findFeature(term.feature) < 0 &&
      chart.findFeature(term.feature.split(/[\s-]/)[0]) >= 0
    ) {
      throw mistake(
        `The chart has no feature "${term.feature}". Put commas between features.`,
        term.at,
      );
    }
    const feature = placing(term.at, () => chart.feature(term.feature));
    const isScale = chart.segments.some(({ values }) => typeof values[feature] === "number");
    if (isScale !== (term.kind === "range")) {
      const cure = isScale
        ? `numbers. Write ${term.feature}=1, or a range such as ${term.feature}=1..3`
        : `signs. Write +${term.feature} or -${term.feature}`;
      throw mistake(`In this chart, the values of "${term.feature}" are ${cure}.`, term.at);
    }
    this.featuresUsed.add(feature);
    // Stress is a position, like the onset, so positional faithfulness finds it in the output.
    const isStress = ["stress", "main"].some((name) => chart.findFeature(name) === feature);
    return slot(
      ({ segment, surface }) =>
        !!segment && holds(((isStress && surface) || segment).values[feature]),
    );
  }

  private boundary(flag: number): Pattern {
    this.flagsUsed |= flag;
    return { kind: "boundary", flag };
  }

  private syllable(): Pattern[] {
    const any = (name: string): Pattern => ({ kind: "repeat", body: [this.name(name)] });
    return [
      this.boundary(Flag.syllable),
      any("onset"),
      slot(isNucleus),
      any("coda"),
      this.boundary(Flag.syllable),
    ];
  }

  private isName(text: string): boolean {
    return (
      this.classes.has(text) || POSITIONS.has(text) || text === "nucleus" || text === "unfooted"
    );
  }

  private name(text: string, at?: Place): Slot {
    const definition = this.classes.get(text);
    if (!definition) {
      if (text === "nucleus") return slot(isNucleus);
      const flag = POSITIONS.get(text) ?? Flag.footed;
      this.flagsUsed |= flag;
      return slot(({ segment, flags }) => !!segment && !!(flags & flag) !== (text === "unfooted"));
    }
    const known = this.slots.get(text);
    if (known === "under way") throw mistake(`The class "${text}" is defined by itself.`, at);
    if (known) return known;
    this.slots.set(text, "under way");
    const found = slot(this.test(definition));
    this.slots.set(text, found);
    return found;
  }

  /** Letters that must be one class or one segment. Here, as between spaces, tʃ is a segment. */
  private one(node: Letters): Slot {
    const slots = this.letters(node);
    if (slots.length === 1) return slots[0];
    const cure =
      didYouMean(node.text, this.classes.keys()) ||
      ' Put commas between segments, or list it after "segments:".';
    throw mistake(`"${node.text}" is not one segment or class.${cure}`, node.at);
  }

  /** A run of names and segments. A class takes marks as a segment does: Vː, ˈV, C̥. */
  private letters({ text, quoted, at }: Letters): Slot[] {
    if (!quoted && this.isName(text)) return [this.name(text, at)];
    if (quoted || this.chart.listed(text)) return this.segments(text, at);
    const names = [...this.classes.keys()].sort((a, b) => b.length - a.length);
    // A word with a capital and small letters is far likelier a mistyped name than C, o, d, a.
    if (
      /^\p{Lu}\p{Ll}{3,}$/u.test(text) &&
      /^[ -~]+$/.test(text) &&
      !names.some((name) => name.length > 1 && text.startsWith(name))
    ) {
      const cure =
        didYouMean(text, [...names, ...POSITIONS.keys(), "nucleus"]) ||
        ` Define it, as in "${text} = [+voice]", or put spaces between its segments.`;
      throw mistake(`No class is named "${text}".${cure}`, at);
    }
    const marks = "[\\p{M}\\p{Lm}:]";
    const pieces = text
      .normalize("NFD")
      .split(
        new RegExp(
          `([ˈˌ]?(?:${names.map((name) => name.normalize("NFD")).join("|") || "$^"})(?:(?![ˈˌ])${marks})*)`,
          "u",
        ),
      );
    return pieces.flatMap((piece, index) => {
      if (index % 2 === 0) return piece ? this.segments(piece, at, text) : [];
      const name = names.find((each) => piece.includes(each.normalize("NFD"))) as string;
      const terms = [...piece.replace(name.normalize("NFD"), "")].map((mark): Term => {
        const [value] = markValues(mark, this.reader.accents);
        if (value)
          return { kind: "value", sign: value.value as "+" | "-", feature: value.feature, at };
        throw mistake(`The mark in "${text}" stands for no feature. Write a matrix instead.`, at);
      });
      return this.matrix({
        kind: "matrix",
        complement: false,
        terms: [{ kind: "letters", text: name, at }, ...terms],
      });
    });
  }

  private segments(text: string, at: Place | undefined, whole = text): Slot[] {
    const cure = whole.length > 2 ? didYouMean(whole, this.classes.keys()) : "";
    const read = (): Segment[] => {
      try {
        return this.reader.read(text).segments;
      } catch (error) {
        if (cure) throw mistake(`No class is named "${whole}".${cure}`, at);
        if (!/^\p{Lu}/u.test(text)) throw error;
        throw mistake(
          `"${text}" is neither a class nor a segment of the chart. Define it, as in "${text} = [+nasal]".`,
          at,
        );
      }
    };
    const segments = placing(at, read);
    if (segments.length === 0) throw mistake(`"${whole}" holds no segment.`, at);
    return segments.map((own) => {
      this.named.add(own);
      return slot(({ segment }) => segment === own || segment?.plain === own);
    });
  }
}
