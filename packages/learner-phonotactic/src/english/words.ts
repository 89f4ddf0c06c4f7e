/**
 * The distinct pronunciations of the CMU Pronouncing Dictionary's plain words, in ARPAbet without
 * stress. Each word gives its first.
 */
export async function englishWords(): Promise<string[]> {
  const { dictionary } = await import("cmu-pronouncing-dictionary");
  const words = new Set<string>();
  for (const word in dictionary) {
    if (/^[a-z]+$/.test(word)) words.add(dictionary[word].replace(/\d| #.*/g, ""));
  }
  return [...words];
}
