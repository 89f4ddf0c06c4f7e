import { InputError } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import { Break, type Form } from "@harmonia/phonology";
import type { Analysis } from "../compile/analysis.js";
import type { Derivation } from "../gen/derivations.js";
import type { Gen } from "../gen/gen.js";
import type { Target } from "../gen/lattice.js";
import type { Input } from "../tapes/writer.js";
import type { Style } from "./style.js";

/** A row of the user's file. */
export interface Listed {
  surface: string;
  parse: string;
  /** That of its surface, on the surface's first row only. */
  count: number;
}

export interface Row {
  surface: string;
  parse: string;
  violations: readonly number[];
  /** Unknown for a listed candidate that GEN did not make. */
  changes?: number;
  count: number;
  isListed: boolean;
}

export interface Generating {
  analysis: Analysis;
  gen: Gen;
  style: Style;
  contendersOnly: boolean;
  model?: "ot" | "hg";
}

/** The rows of one tableau: what is listed, in its order, and then the rest of what GEN makes. */
export function candidatesOf(
  word: string,
  listed: readonly Listed[],
  generating: Generating,
): Row[] {
  const {
    analysis: { counter },
    gen,
    style,
    contendersOnly,
  } = generating;
  const input = counter.input(word, word);
  const unused = new Map<string, Derivation[]>();
  for (const derivation of contendersOnly
    ? gen.contenders(input, generating.model)
    : gen.all(input)) {
    const key = style.key({
      segments: derivation.output.segments,
      syllables: derivation.output.breaks,
    });
    const same = unused.get(key);
    if (same) same.push(derivation);
    else unused.set(key, [derivation]);
  }
  const rows: Row[] = [];
  const add = (surface: string, derivations: Derivation[], isListed: boolean, count = 0): void => {
    const hasParses = derivations.length > 1 || (gen.line.syllabify && !style.isDotted);
    const parses = hasParses ? style.parses(derivations) : [surface];
    derivations.forEach(({ violations, changes }, at) => {
      rows.push({
        surface,
        parse: parses[at],
        violations,
        changes,
        count: at === 0 ? count : 0,
        isListed,
      });
    });
  };

  const firstRows = new Map<string, Row>();
  for (const { surface, parse, count } of listed) {
    const form = counter.reader.read(parse);
    const target = style.target(form);
    const key = style.key(target);
    const [first, place] = [firstRows.get(key), rows.length];
    const made = first
      ? []
      : (unused.get(key) ?? (contendersOnly ? gen.derivationsOf(input, target) : []));
    if (!first && made.length === 0 && count > 0)
      throw cannotMake(surface, word, input, target, gen);
    if (hasOwnStructure(form) || (!first && made.length === 0)) {
      const violations = counter.count(input, parse).slice();
      rows.push({ surface, parse, violations, count, isListed: true });
      const others = unused.get(key)?.filter((other) => `${other.violations}` !== `${violations}`);
      if (others) unused.set(key, others);
    } else if (first) first.count += count;
    else {
      add(surface, made, true, count);
      unused.delete(key);
    }
    if (!first) firstRows.set(key, rows[place]);
  }
  for (const [key, derivations] of unused) {
    if (derivations.length === 0) continue;
    const first = firstRows.get(key);
    add(first?.surface ?? style.write(derivations[0].output), derivations, !!first);
  }
  if (rows.length === 0)
    throw new InputError(
      `GEN can make no output of "${word}" with syllables of the shape that it is given.`,
    );
  return rows;
}

/** Typed indices and feet say more than GEN does, so such a candidate is marked as it stands. */
function hasOwnStructure({ indices, breaks }: Form): boolean {
  return indices !== undefined || breaks.some((bits) => bits & Break.footStart);
}

function cannotMake(
  surface: string,
  word: string,
  input: Input,
  target: Target,
  gen: Gen,
): InputError {
  const [unlimited] = gen.derivationsOf(input, target, Infinity);
  let cure = "Add the operation that it needs to GEN, or correct the form.";
  if (unlimited)
    cure = `It needs more than ${counted(gen.line.atMost ?? 0, "change")}. Raise the number after "at most".`;
  else if (gen.derivationsOf(input, { segments: target.segments }, Infinity).length > 0) {
    cure = 'GEN divides it into other syllables. Add "syllabify" to GEN, or list the onsets.';
  }
  return new InputError(`"${surface}" is observed for "${word}", but GEN cannot make it. ${cure}`);
}
