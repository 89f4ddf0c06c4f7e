import { createRandom } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";

/**
 * A lexicon of an invented language. Most stems take -t, -d or -ɪd by their last segment. A tenth
 * take -ən or change a vowel, and so do most stems in ɪ and a nasal, which are an island.
 */
export function inventedPairs(size: number, seed = 1): [string, string][] {
  const source = createRandom(seed);
  const random = (): number => uniform(source);
  const one = (choices: string): string => {
    const list = choices.split(" ");
    return list[Math.floor(random() * list.length)];
  };
  const onset = (): string => one("p t k b d ɡ f s ʃ v z m n l r j w h pl kr st sp br fl sn");
  const vowel = (): string => one("i ɪ e ɛ a ɔ o ʊ u y ø");
  const pairs = new Map<string, string>();
  while (pairs.size < size) {
    let start = "";
    while (random() < 0.55 && start.length < 6) start += onset() + vowel();
    start += onset();
    const [nucleus, coda] = [vowel(), one("p t k b d ɡ f s ʃ v z m n ŋ l r nt nd lk mp st ŋk")];
    const stem = start + nucleus + coda;
    const chance = random();
    const suffix = /[td]$/.test(stem) ? "ɪd" : /[pkfsʃ]$/.test(stem) ? "t" : "d";
    const changesVowel = chance < (nucleus === "ɪ" && /^[mnŋ]/.test(coda) ? 0.8 : 0.05);
    const changed = start + (nucleus === "a" ? "u" : "a") + coda;
    pairs.set(stem, changesVowel ? changed : stem + (chance > 0.95 ? "ən" : suffix));
  }
  return [...pairs];
}
