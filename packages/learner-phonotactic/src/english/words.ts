/**
 * The distinct pronunciations of the CMU Pronouncing Dictionary's plain words, in ARPAbet without
 * stress. Each word gives its first.
 */
export async function englishWords(): Promise<string[]> {
  const { dictionary } = await import("cmu-pronouncing-dictionary");
  const plain = Object.keys(dictionary).filter((word) => /^[a-z]+$/.test(word));
  // As one text, since a hundred thousand replacements take longer than one large one.
  const text = plain.map((word) => dictionary[word]).join("\n");
  return [...new Set(text.replace(/\d| #.*/g, "").split("\n"))];
}
