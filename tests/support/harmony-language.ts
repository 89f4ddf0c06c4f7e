import { createRandom } from "@harmonia/core";
import { randomIndex, uniform } from "@harmonia/core/authoring";

/**
 * Made-up words of two to four (C)CV syllables. In a share of them, the vowels agree in backness;
 * in the others, each vowel is drawn by itself.
 */
export function madeUpWords(count: number, harmonic: number, seed = 1): string[] {
  const random = createRandom(seed);
  const any = (options: string[]): string => options[randomIndex(random, options.length)];
  const onsets = "p t k m n s l r pr tr kr pl kl st".split(" ");
  return Array.from({ length: count }, () => {
    const vowels = uniform(random) < harmonic ? any(["ie", "uo"]) : "ieuo";
    return Array.from(
      { length: 2 + randomIndex(random, 3) },
      () => any(onsets) + any([...vowels]),
    ).join("");
  });
}
