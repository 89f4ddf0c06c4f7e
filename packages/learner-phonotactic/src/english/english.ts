import type { PhonotacticGrammar } from "../grammar/grammar.js";
import { englishWords } from "./words.js";

/**
 * A grammar of English words, learned from the CMU Pronouncing Dictionary by
 * scripts/english-phonotactics.ts. It reads ARPAbet or the IPA, and passes over stress.
 *
 * @example
 * phonotacticScorer(await englishGrammar())(["blɪk", "B N IH K"]);
 */
export async function englishGrammar(): Promise<PhonotacticGrammar> {
  const [{ default: shipped }, words] = await Promise.all([
    import("./grammar.json"),
    englishWords(),
  ]);
  // The words are left out of the file, since the dictionary has them.
  return { ...shipped, learned: { ...shipped.learned, words } } as PhonotacticGrammar;
}
