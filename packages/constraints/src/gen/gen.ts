import { InputError } from "@harmonia/core";
import type { Counter } from "../compile/counter.js";
import type { GenLine } from "../syntax/tree.js";
import type { Input } from "../tapes/writer.js";
import { contendersOf } from "./contenders.js";
import { allDerivations, type Derivation } from "./derivations.js";
import { buildLattice, type Node, type Target } from "./lattice.js";
import { type Move, Moves } from "./moves.js";
import type { Edit } from "./operations.js";
import { Product } from "./product.js";
import type { SyllableRules } from "./syllabifier.js";

const LONGEST_INPUT = 500;

/** Makes and marks the candidates of an input. */
export class Gen {
  readonly moves: Moves;
  private readonly product: Product;
  /** With no constraints, for counting. */
  private readonly bare: Product;
  private latest?: { input: Input; stages: Move[][] };

  constructor(
    readonly line: GenLine,
    edits: readonly Edit[],
    { writer, automata }: Counter,
    syllables?: SyllableRules,
  ) {
    this.moves = new Moves(edits, writer);
    this.product = new Product(automata, writer, syllables);
    this.bare = new Product([], writer, line.syllabify && syllables);
  }

  /** The number of derivations, found without making them. */
  size(input: Input, atMost = this.line.atMost): number {
    return this.lattice(this.bare, input, atMost)[0].ways;
  }

  all(input: Input, atMost = this.line.atMost): Derivation[] {
    return allDerivations(this.lattice(this.product, input, atMost));
  }

  contenders(input: Input, model?: "ot" | "hg"): Derivation[] {
    return contendersOf(this.lattice(this.product, input, this.line.atMost), model);
  }

  /** The best derivations of one output, whether or not another output bounds them. */
  derivationsOf(input: Input, output: Target, atMost = this.line.atMost): Derivation[] {
    return contendersOf(this.lattice(this.product, input, atMost, output));
  }

  private lattice(product: Product, input: Input, atMost?: number, output?: Target): Node[] {
    if (input.segments.length > LONGEST_INPUT) {
      throw new InputError(
        `GEN takes inputs of up to ${LONGEST_INPUT} segments, and this has ${input.segments.length}.`,
      );
    }
    if (this.latest?.input !== input) this.latest = { input, stages: this.moves.stages(input) };
    return buildLattice(product, this.latest.stages, { atMost, output });
  }
}
