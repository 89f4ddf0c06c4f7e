import { type Declaration, InputError } from "@harmonia/core";
import { Break, type Form } from "@harmonia/phonology";
import type { Analysis } from "../compile/analysis.js";
import { INHERITED } from "../tapes/structure.js";
import { Style } from "./style.js";

/** GEN for Harmonic Serialism, in the shape that `@harmonia/serialism` takes. */
export interface SerialSteps {
  constraints: readonly (Declaration & { name: string })[];
  /** The form with which the derivation of an input begins. */
  start(input: string): string;
  /** The candidates within one change of a form, the form itself among them. */
  step(form: string, input: string): { form: string; violations: readonly number[] }[];
  /** One spelling for a form or an observed output, without the boundaries that are not heard. */
  surface(form: string): string;
}

/**
 * An analysis's GEN, held to one change at a step. Faithfulness is to the step's own input, and
 * syllables are built anew at each step.
 */
export function serialSteps(analysis: Analysis, inputs: readonly string[]): SerialSteps {
  const { gen, counter, constraints } = analysis;
  if (!gen)
    throw new InputError(
      'Serial derivations need a GEN. Add a line such as "gen: delete C, insert ə" to the analysis.',
    );
  const style = new Style(
    analysis,
    inputs,
    inputs.map((input) => input.replace(/[.+=-]/g, "")),
  );
  // Read again, t and ʃ that a deletion has brought together might be taken for one segment.
  const forms = new Map<string, Form>();
  let current: string | undefined;
  /** Only one input's forms are kept, as a lexicon's would fill the memory. */
  const turnTo = (input: string): void => {
    if (input !== current) forms.clear();
    current = input;
  };
  const formOf = (text: string): Form => forms.get(text) ?? counter.reader.read(text);
  const nameOf = ({ segments, breaks }: Form): string => {
    const form = {
      segments,
      breaks: breaks.map((bits, at) => (at > 0 && at < segments.length ? bits & INHERITED : 0)),
    };
    const name = style.write(form, Break.morpheme);
    forms.set(name, form);
    return name;
  };
  return {
    constraints,
    start(input): string {
      turnTo(input);
      return nameOf(counter.reader.read(input));
    },
    step(form, input): ReturnType<SerialSteps["step"]> {
      turnTo(input);
      return analysis
        .quote(() => gen.all(counter.prepare(formOf(form), input), 1))
        .map(({ output, violations }) => ({ form: nameOf(output), violations }));
    },
    surface: (form) => style.write({ ...formOf(form), indices: undefined }),
  };
}
