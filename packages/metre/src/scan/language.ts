import type { ReadLine } from "../words/readings.js";

/**
 * Roughly how much likelier each kind of word is in English than in another language, as a log.
 * Being listed says little, since the dictionary has many foreign names.
 */
const EVIDENCE = { functionWord: 1.5, listed: 0, derived: -0.7, guessed: -1.6 };
const PRIOR_LOG_ODDS = 3;

/** The probability that some lines are English. Nonsense and old spelling keep its function words. */
export function chanceOfEnglish(lines: readonly ReadLine[]): number {
  let logOdds = PRIOR_LOG_ODDS;
  let isLatin = false;
  for (const { sources } of lines) {
    for (const { word, source, isFunctionWord } of sources) {
      isLatin ||= /\p{Script=Latin}/u.test(word);
      const isAccented = source !== "guessed" && /(?![èé]d$)[^a-zA-Z']/.test(word);
      logOdds += EVIDENCE[isAccented ? "guessed" : isFunctionWord ? "functionWord" : source];
    }
  }
  if (!isLatin) return 0;
  return 1 / (1 + Math.exp(-logOdds));
}
