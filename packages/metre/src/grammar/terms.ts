import { InputError } from "@harmonia/core";
import type { MetricalConstraint } from "./grammar.js";
import { type Context, SYLLABLE_TAGS } from "./tags.js";

/** A constraint as two tests. It is violated where a syllable and its slot both pass. */
export interface Matcher {
  syllable(context: Context): boolean;
  slot(tags: readonly string[]): boolean;
}

const ALWAYS_KNOWN = ["S", "W", "foot", "upbeat", "tail"];

/** `slotTags` are those that the grammar's metres have. */
export function matcherOf(
  { name, terms }: MetricalConstraint,
  slotTags: ReadonlySet<string>,
): Matcher {
  const ofSyllable: { tests: Matcher["syllable"][]; wanted: boolean }[] = [];
  const ofSlot: Matcher["slot"][] = [];
  for (const term of terms) {
    const wanted = !term.startsWith("-");
    const choices = term.slice(wanted ? 0 : 1).split("|");
    const tests = choices.flatMap((tag) => SYLLABLE_TAGS.get(tag) ?? []);
    const unknown = choices.find(
      (tag) => !SYLLABLE_TAGS.has(tag) && !slotTags.has(tag) && !ALWAYS_KNOWN.includes(tag),
    );
    if (unknown !== undefined) {
      const known = [...new Set([...ALWAYS_KNOWN, ...slotTags, ...SYLLABLE_TAGS.keys()])];
      throw new InputError(
        `The constraint "${name}" has "${unknown}", which describes no syllable or position. It may use ${known.join(", ")}.`,
      );
    }
    if (tests.length === choices.length) {
      ofSyllable.push({ tests, wanted });
    } else if (tests.length === 0) {
      ofSlot.push((tags) => choices.some((tag) => tags.includes(tag)) === wanted);
    } else {
      throw new InputError(
        `In the constraint "${name}", "${term}" joins a syllable and a position with |. Write two constraints.`,
      );
    }
  }
  return {
    syllable(context: Context): boolean {
      // Plain loops, since this runs for each constraint on thousands of kinds of syllable.
      for (let term = 0; term < ofSyllable.length; term++) {
        const { tests, wanted } = ofSyllable[term];
        let holds = false;
        for (let at = 0; at < tests.length && !holds; at++) holds = tests[at](context);
        if (holds !== wanted) return false;
      }
      return true;
    },
    slot: (tags: readonly string[]): boolean => ofSlot.every((test) => test(tags)),
  };
}
