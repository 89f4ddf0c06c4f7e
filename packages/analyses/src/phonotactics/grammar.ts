import { InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import {
  adoptGrammar,
  chartOf,
  createLexicon,
  englishGrammar,
  phonotacticScorer,
  phonotacticsFromJson,
  readConstraints,
  readWordList,
  searchOptions,
} from "@harmonia/learner-phonotactic";
import { chartFor } from "@harmonia/phonology";
import type { Host } from "../host.js";
import { loadChart } from "../inputs/chart.js";
import { loadText } from "../inputs/text.js";
import { loadLines, loadWordList } from "./files.js";
import { learnGrammar } from "./learn.js";
import type { Options } from "./options.js";
import type { Found } from "./result.js";

/** The grammar that the options ask for: shipped, read, weighed or learned. `forms` are those to be scored. */
export async function findGrammar(
  host: Host,
  file: string | undefined,
  options: Options,
  forms: readonly string[],
): Promise<Found> {
  checkOptions(file, options);
  const tiers = await loadLines(host, options.tiers, options);
  const source = options.grammar ?? options.constraints;
  const given =
    source === undefined
      ? undefined
      : await loadText(host, source, options, (text) =>
          /^\s*\{/.test(text) ? phonotacticsFromJson(text) : readConstraints(text, tiers, source),
        );
  const saved = given && "kind" in given ? given : undefined;
  const notes = given && "diagnostics" in given ? given.diagnostics : [];
  const chart = options.features
    ? await loadChart(host, options.features, options)
    : saved && chartOf(saved);
  const lexicon =
    file === undefined
      ? undefined
      : await loadWordList(host, file, options, (list) =>
          createLexicon(readWordList(list), {
            chart,
            segments: options.segments,
            counts: options.counts,
          }),
        );
  const diagnostics = [...(lexicon?.diagnostics ?? []), ...notes];

  if (given && options.grammar) {
    if ("weighted" in given && !given.weighted) {
      throw new InputError(
        `${source} has constraints but no weights. To weigh them, give it as ${mention("constraints")}.`,
      );
    }
    if (saved && !lexicon && options.features) {
      throw new InputError(
        `${source} holds its own chart, so there is no use for ${mention("features")} without a word list.`,
      );
    }
    const normalisation = options.normalisation ?? given.normalisation;
    const grammar =
      saved && !lexicon
        ? { ...saved, normalisation }
        : adoptGrammar({ ...given, normalisation }, lexicon ?? chart ?? chartFor(forms));
    return { origin: "given", grammar, diagnostics };
  }
  if (!lexicon)
    return { origin: "english", grammar: await host.reading(englishGrammar), diagnostics };

  // A misspelt form should not come to light only after a long search.
  phonotacticScorer(adoptGrammar({ constraints: [], normalisation: "length" }, lexicon))(forms);
  const learned = await learnGrammar(host, lexicon, options, given, tiers);
  return { ...learned, diagnostics: [...diagnostics, ...learned.diagnostics] };
}

/** An option that would have no effect is refused, so that no one takes it to have had one. */
function checkOptions(file: string | undefined, options: Options): void {
  const refuse = (names: string[], why: string): void => {
    const name = names.find((each) => options[each as keyof Options] !== undefined);
    if (name) throw new InputError(`There is no use for ${mention(name)} ${why}.`);
  };
  const searching = Object.keys(searchOptions);
  if (options.grammar)
    refuse(
      [...searching, "constraints", "sigma", "heldOut"],
      `beside ${mention("grammar")}, which is used as it is`,
    );
  if (options.constraints)
    refuse(searching, `beside ${mention("constraints")}, as no others are looked for`);
  if (file !== undefined) return;
  const learning = [...searching, "constraints", "sigma", "heldOut", "counts", "segments"];
  refuse(
    options.grammar ? learning : [...learning, "features", "tiers", "normalisation"],
    "without a word list",
  );
}
