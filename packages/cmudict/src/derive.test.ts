import { dictionary as listed } from "cmu-pronouncing-dictionary";
import { expect, it } from "vitest";
import { derivePronunciation } from "./derive.js";
import { createDictionary, loadDictionary } from "./dictionary.js";

const dictionary = await loadDictionary();

it.each([
  ["favourable", "F EY1 V ER0 AH0 B AH0 L"],
  ["Civilised", "S IH1 V AH0 L AY2 Z D"],
  ["unclouded", "AH0 N K L AW1 D IH0 D"],
  ["mirthful", "M ER1 TH F AH0 L"],
  ["effectual", "AH0 F EH1 K CH UW0 AH0 L"],
  ["sea-green", "S IY2 G R IY1 N"],
  ["walk’d", "W AO1 K T"],
  ["zzyx", undefined],
  ["-", undefined],
])("derives %s", (word, arpabet) => {
  expect(dictionary.lookUp(word)).toEqual([]);
  expect(derivePronunciation(word, dictionary)?.arpabet).toBe(arpabet);
});

it("builds on the user's entries, and prefers an entry to a derivation", () => {
  const own = createDictionary({ wug: "W AH1 G", wuge: "W UW1 JH", wugly: "W UW1 G L IY0" });
  const said = ["wugs", "wuges", "wugged", "wuging", "wugly"].map(
    (word) => derivePronunciation(word, own)?.ipa,
  );
  expect(said).toEqual(["ˈwʌɡz", "ˈwu.dʒɪz", "ˈwʌɡd", "ˈwu.dʒɪŋ", "ˈwu.ɡli"]);
});

it("mostly agrees with CMUdict on the syllables and main stress of words that are hidden from it", () => {
  const shape = ({ stress }) => `${stress.length} ${stress.indexOf(1)}`;
  const agrees = Object.keys(listed)
    .filter((_, at) => at % 20 === 0)
    .flatMap((word) => {
      const lookUp = (each: string) => (each === word ? [] : dictionary.lookUp(each));
      const derived = derivePronunciation(word, { lookUp });
      return derived ? [dictionary.lookUp(word).map(shape).includes(shape(derived))] : [];
    });
  expect(agrees.length).toBeGreaterThan(2000);
  expect(agrees.filter(Boolean).length / agrees.length).toBeGreaterThan(0.9);
});
