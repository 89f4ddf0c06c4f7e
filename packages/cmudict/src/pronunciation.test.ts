import { describe, expect, it } from "vitest";
import { parsePronunciation } from "./pronunciation.js";

describe("parsePronunciation", () => {
  it.each([
    ["HH AE1 P IY0", "ˈhæ.pi"],
    ["IH0 K S T R IY1 M", "ɪkˈstɹim"],
    ["S IH1 NG ER0", "ˈsɪŋ.ɚ"],
    ["AE1 TH L IY2 T", "ˈæθˌlit"],
    ["S IH1 M P AH0 L", "ˈsɪm.pəl"],
    ["V L AE1 D", "ˈvlæd"],
    ["HH M", "hm"],
  ])("syllabifies %s by maximal onsets as %s, and reads that back", (arpabet, ipa) => {
    expect(parsePronunciation(arpabet).ipa).toBe(ipa);
    expect(parsePronunciation(ipa).arpabet).toBe(arpabet);
  });

  it("gives each syllable's parts", () => {
    expect(parsePronunciation("AE0 B S T R AE1 K T")).toMatchObject({
      stress: [0, 1],
      syllables: [
        { onset: [], nucleus: "AE", coda: ["B"] },
        { onset: ["S", "T", "R"], nucleus: "AE", coda: ["K", "T"] },
      ],
    });
  });

  it.each([
    ["W AH G", "W AH1 G"],
    ["w ah1 g", "W AH1 G"],
    ["/wʌg/", "W AH1 G"],
    ["['klɛvər]", "K L EH1 V ER0"],
    ["ˈd͡ʒɛntl̩", "JH EH1 N T AH0 L"],
    ["ˈɜːrli", "ER1 L IY0"],
    ["ˈʃælo", "SH AE1 L OW0"],
  ])("reads %s as people write it", (written, arpabet) => {
    expect(parsePronunciation(written).arpabet).toBe(arpabet);
  });

  it.each([
    ["W AH G IY", /needs a stress/],
    ["wʌgi", /needs a ˈ/],
    ["W UG1", /"UG1" .* not an ARPAbet phone/],
    ["G1 AH1", /"G1"/],
    ["wʌx", /"x" in "wʌx"/],
    [" ", /empty/],
  ])("refuses %j", (written, message) => {
    expect(() => parsePronunciation(written)).toThrow(message);
  });
});
