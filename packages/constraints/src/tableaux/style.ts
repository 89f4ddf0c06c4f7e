import { Break, type Form, isSpaced, writeForm } from "@harmonia/phonology";
import type { Analysis } from "../compile/analysis.js";
import type { Derivation } from "../gen/derivations.js";
import type { Target } from "../gen/lattice.js";
import { sourcesOf } from "../tapes/correspondence.js";

/** Writes generated candidates as the user writes outputs, and says when two are the same output. */
export class Style {
  /** Whether syllables are part of an output, and not structure hidden behind it. */
  readonly isDotted: boolean;
  private readonly spaced: boolean;
  private readonly breaks: number;

  constructor(
    private readonly analysis: Analysis,
    inputs: readonly string[],
    outputs: readonly string[],
  ) {
    const { counter, gen } = analysis;
    const { chart } = counter.reader;
    const uses = (marks: string): boolean =>
      [...marks].some((mark) => !chart.listed(mark) && outputs.some((form) => form.includes(mark)));
    this.isDotted =
      !!counter.writer.structure.isOnset &&
      (uses(".") || (outputs.length === 0 && !!gen?.line.syllabify));
    this.spaced = (outputs.length > 0 ? outputs : inputs).some(isSpaced);
    this.breaks =
      Break.word | (uses("+-=") ? Break.morpheme : 0) | (this.isDotted ? Break.syllable : 0);
  }

  target(form: Form): Target {
    return {
      segments: form.segments,
      syllables: this.isDotted ? this.analysis.counter.prepare(form, "").flags : undefined,
    };
  }

  key({ segments, syllables }: Target): string {
    let key = "";
    for (let at = 0; at < segments.length; at++) {
      key +=
        (this.isDotted && syllables && syllables[at] & Break.syllable ? "." : " ") +
        segments[at].id;
    }
    return key;
  }

  write(form: Form, moreBreaks = 0): string {
    return writeForm(this.analysis.counter.reader, form, {
      spaced: this.spaced,
      breaks: this.breaks | moreBreaks,
    });
  }

  /** Labels for the derivations of one output: their syllables if those differ, or else their indices too. */
  parses(derivations: readonly Derivation[]): string[] {
    const dots = this.analysis.gen?.line.syllabify ? Break.syllable : 0;
    const plain = derivations.map(({ output }) => this.write(output, dots));
    return derivations.map(({ output, links }, at) => {
      if (plain.indexOf(plain[at]) === plain.lastIndexOf(plain[at])) return plain[at];
      const indices = links.map((link) =>
        link === -1 ? [0] : sourcesOf(link).map((place) => place + 1),
      );
      return this.write({ ...output, indices }, dots);
    });
  }
}
