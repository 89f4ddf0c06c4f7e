import { finish } from "@harmonia/core";
import type { InflectionGrammar } from "./learn.js";
import { derivations } from "./rules/apply.js";
import { knownStems } from "./rules/held-out.js";

/** How a known pair fares under the rules of the other words. */
export interface HeldOutScore {
  input: string;
  output: string;
  label?: string;
  confidence: number;
  /** The best form that the stem does not have, if rules derive one. */
  rival: string | null;
  rivalConfidence: number;
  /** Whether the rival is the better, or no rule derives the pair. */
  isException: boolean;
}

/**
 * Scores each known pair as if its stem were new. The most exceptional come first.
 *
 * @example
 * leaveOneOut(grammar).filter(({ isException }) => isException);
 */
export function leaveOneOut(grammar: InflectionGrammar): HeldOutScore[] {
  return finish(leaveOneOutInChunks(grammar));
}

/** As `leaveOneOut`, yielding the share of the work that is done. */
export function* leaveOneOutInChunks({
  lexicon,
  rules,
}: InflectionGrammar): Generator<number, HeldOutScore[]> {
  const scores: HeldOutScore[] = [];
  for (const heldOut of knownStems(rules.entries)) {
    const derived = derivations(rules.families, heldOut.stem, heldOut);
    const pairs = heldOut.entries.map((entry) => rules.entries[entry]);
    const [rival] = derived
      .filter(({ form }) => pairs.every((pair) => pair.form !== form))
      .sort((a, b) => b.confidence - a.confidence);
    const rivalConfidence = rival?.confidence ?? 0;
    for (const { input, output, label, form } of pairs) {
      const confidence = derived.find((each) => each.form === form)?.confidence ?? 0;
      scores.push({
        input,
        output,
        label,
        confidence,
        rival: rival ? lexicon.alphabet.write(rival.form, lexicon.spaced) : null,
        rivalConfidence,
        isException: confidence === 0 || confidence < rivalConfidence,
      });
    }
    yield scores.length / rules.entries.length;
  }
  return scores.sort(
    (a, b) => a.confidence - a.rivalConfidence - (b.confidence - b.rivalConfidence),
  );
}
