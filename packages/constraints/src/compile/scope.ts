import { type Chart, didYouMean, type Segment, type Segmenter } from "@harmonia/phonology";
import type { Pattern, Slot, Test } from "../automata/matcher.js";
import { mistake } from "../syntax/errors.js";
import type { BoundaryMark, ClassNode, Item, Letters, Place, Term } from "../syntax/tree.js";
import { Flag } from "../tapes/alphabet.js";
import { divide } from "./letters.js";
import { EDGE, featureSlot, GAP, isNucleus, isSegment, slot } from "./slots.js";

const BOUNDARIES: Record<BoundaryMark, number> = {
  ".": Flag.syllable,
  "+": Flag.morpheme,
  "(foot": Flag.footStart,
  "foot)": Flag.footEnd,
};
const POSITIONS = new Map<string, number>(
  (["onset", "coda", "footed", "root", "affix"] as const).map((name) => [name, Flag[name]]),
);
const BUILT_IN = [...POSITIONS.keys(), "nucleus", "unfooted"];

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
        return EDGE;
      case "set": {
        const tests = term.members.map((member) => this.test(member));
        return slot((symbol) => tests.some((test) => test(symbol)));
      }
      case "letters":
        return this.one(term);
      case "matrix":
        return this.matrix(term);
      default:
        this.featuresUsed.add(this.chart.findFeature(term.feature));
        return featureSlot(this.chart, term);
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
    return this.classes.has(text) || BUILT_IN.includes(text);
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

  /** Letters that must be one class or one segment. */
  private one(node: Letters): Slot {
    const slots = this.letters(node);
    if (slots.length === 1) return slots[0];
    const cure =
      didYouMean(node.text, this.classes.keys()) ||
      ' Put commas between segments, or list it after "segments:".';
    throw mistake(`"${node.text}" is not one segment or class.${cure}`, node.at);
  }

  private letters(node: Letters): Slot[] {
    if (!node.quoted && this.isName(node.text)) return [this.name(node.text, node.at)];
    return divide(node, [...this.classes.keys()], BUILT_IN, this.reader).map((part) => {
      if ("kind" in part) return this.slot(part);
      this.named.add(part);
      return slot(({ segment }) => segment === part || segment?.plain === part);
    });
  }
}
