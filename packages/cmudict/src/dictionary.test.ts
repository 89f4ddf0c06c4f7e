import { isInputError } from "@harmonia/core";
import { describe, expect, it } from "vitest";
import { createDictionary, loadDictionary } from "./dictionary.js";

const dictionary = await loadDictionary([
  ["Wuggy", "ˈwʌɡi"],
  ["real", "R IY1 AH0 L"],
  ["real(2)", "R IY1 L"],
]);
const arpabet = (word: string) => dictionary.lookUp(word).map((variant) => variant.arpabet);

describe("the dictionary", () => {
  it("gives variants in order, without CMUdict's comments", () => {
    expect(arpabet("aalborg")).toEqual(["AO1 L B AO0 R G", "AA1 L B AO0 R G"]);
  });

  it("ignores case, accents and the style of apostrophe", () => {
    expect(arpabet(" Naïve")).toEqual(["N AY2 IY1 V"]);
    expect(arpabet("’tis")).toEqual(["T IH1 Z"]);
  });

  it("puts the user's entries in place of its own", () => {
    expect(arpabet("wuggy")).toEqual(["W AH1 G IY0"]);
    expect(arpabet("real")).toEqual(["R IY1 AH0 L", "R IY1 L"]);
  });

  it("lists the words that it lacks", () => {
    const { found, notFound } = dictionary.transcribe(["tall", "blicket", "__proto__", "tall"]);
    expect(found.map(({ word }) => word)).toEqual(["tall"]);
    expect(notFound).toEqual(["blicket", "__proto__"]);
  });

  it("reads all of CMUdict, and loses no phone in syllabifying it", () => {
    let variants = 0;
    const broken = [];
    for (const { word, pronunciations } of dictionary.entries()) {
      for (const { phones, syllables } of pronunciations) {
        variants++;
        const joined = syllables.flatMap(({ onset, nucleus, coda }) => [onset, nucleus, coda]);
        if (syllables[0] && joined.flat().join() !== phones.join()) broken.push(word);
      }
    }
    expect(broken).toEqual([]);
    expect(variants).toBeGreaterThan(135_000);
  });

  it("names the word whose pronunciation is bad", () => {
    expect(() => createDictionary({}, [["wug", "W X G"]])).toThrow(
      expect.toSatisfy((error) => isInputError(error) && /of "wug": "X"/.test(error.message)),
    );
  });
});
