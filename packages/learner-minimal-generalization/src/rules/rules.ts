import type { Diagnostic } from "@harmonia/core";
import { counted, listNames } from "@harmonia/core/authoring";
import { cached } from "../cached.js";
import type { RuleOptions } from "../options.js";
import { type Entry, nameOf, type PairLexicon } from "../words/lexicon.js";
import { affixSplitter } from "./affixes.js";
import { applyChange, changeKey, locate, targetKey } from "./change.js";
import { lowerLimit, upperLimit } from "./confidence.js";
import { type Changes, Family, type Setting } from "./family.js";
import { learnRepairs, repairer, type Trial } from "./repairs.js";
import { type Target, targetOf } from "./sites.js";
import { Tails } from "./tails.js";
import { thin } from "./thin.js";

export interface Rules extends Setting {
  families: readonly Family[];
  diagnostics: Diagnostic[];
}

/** Sorts a lexicon's pairs by their changes, and learns its phonology. */
export function learnRules(lexicon: PairLexicon, options: RuleOptions): Rules {
  const entries = lexicon.entries.filter((_, at) => lexicon.counts[at] > 0);
  const split = options.split ? affixSplitter(entries) : undefined;
  const [byTarget, byChange] = [new Map<string, Changes>(), new Map<string, Changes>()];
  const suppletive: Entry[] = [];
  entries.forEach(({ stem, form }, entry) => {
    const ways = [locate(stem, form), ...(split?.(stem, form) ?? [])].filter(
      ({ kept }) => kept > 0,
    );
    if (ways.length === 0) suppletive.push(entries[entry]);
    for (const { change, at } of ways) {
      const rivals = cached(byTarget, targetKey(change), () => ({
        changes: [],
        sources: new Map(),
      }));
      const alone = cached(byChange, changeKey(change), () => {
        rivals.changes.push(change);
        return { changes: [change], sources: new Map() };
      });
      rivals.sources.set(entry, at);
      alone.sources.set(entry, at);
    }
  });
  const repairs = learnRepairs(lexicon.illicit, trials(byTarget.values(), entries));
  const targets = new Map<string, Target>();
  const setting: Setting = {
    entries,
    tails: new Tails(lexicon.alphabet),
    targetOf: (change) => cached(targets, targetKey(change), () => targetOf(change, entries)),
    repairs,
    repair: repairer(repairs),
    lower: lowerLimit(options.lowerLimit),
    upper: options.impugn ? upperLimit(options.upperLimit) : undefined,
  };
  const groups = [...(options.share ? byTarget : byChange).values()].filter(
    ({ sources }) => sources.size > 1,
  );
  const thinned = groups.map((group) => thin(group, setting));
  const message =
    "A change inside the stem had too many contexts to list. They were found from an even sample of its examples, and counted on every word.";
  return {
    ...setting,
    families: thinned.map((group) => new Family(group, setting)),
    diagnostics: [
      ...suppletionNotes(suppletive),
      ...(thinned.some((group, at) => group !== groups[at])
        ? [{ kind: "sampled", constraints: [], message }]
        : []),
    ],
  };
}

function* trials(groups: Iterable<Changes>, entries: readonly Entry[]): Generator<Trial> {
  for (const { changes, sources } of groups) {
    for (const [entry, at] of sources) {
      const { stem, form } = entries[entry];
      for (const change of changes) yield { made: applyChange(change, stem, at), attested: form };
    }
  }
}

function suppletionNotes(pairs: readonly Entry[]): Diagnostic[] {
  const message = `No rule was made from ${counted(pairs.length, "suppletive pair")}, whose forms share neither a beginning nor an end: ${listNames(pairs.map(nameOf))}. Such a pair still counts against the rules that fit its stem.`;
  return pairs.length > 0 ? [{ kind: "suppletive", constraints: [], message }] : [];
}
