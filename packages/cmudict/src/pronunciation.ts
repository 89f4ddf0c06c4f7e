import { type Phone, phoneToIpa, type Stress } from "./phones.js";
import { readArpabet, readIpa } from "./read.js";
import { type Syllable, syllablesOf } from "./syllables.js";

/** Plain data, so it can be saved or sent to a worker. */
export interface Pronunciation {
  /** As CMUdict writes it: "HH AE1 P IY0". */
  arpabet: string;
  /** With stress marks and syllable breaks: "ˈhæ.pi". */
  ipa: string;
  /** ARPAbet symbols without stress digits. */
  phones: string[];
  /** One for each vowel, so none in "hmm". */
  syllables: Syllable[];
  /** One for each syllable. */
  stress: Stress[];
}

/** Reads ARPAbet ("W AH1 G IY0") or IPA ("ˈwʌɡi"). Only a monosyllable may leave out its stress. */
export function parsePronunciation(text: string): Pronunciation {
  return pronunciationOf(/[A-Z\d]/.test(text) ? readArpabet(text) : readIpa(text));
}

function pronunciationOf(phones: readonly Phone[]): Pronunciation {
  const syllables = syllablesOf(phones);
  const symbols = phones.map(({ symbol }) => symbol);
  return {
    arpabet: phones.map(({ symbol, stress }) => symbol + (stress ?? "")).join(" "),
    ipa: syllables.map(syllableToIpa).join("") || consonantsToIpa(symbols),
    phones: symbols,
    syllables,
    stress: syllables.map(({ stress }) => stress),
  };
}

function syllableToIpa({ onset, nucleus, coda, stress }: Syllable, index: number): string {
  const mark = [index > 0 ? "." : "", "ˈ", "ˌ"][stress];
  return mark + consonantsToIpa(onset) + phoneToIpa(nucleus, stress) + consonantsToIpa(coda);
}

function consonantsToIpa(symbols: string[]): string {
  return symbols.map((symbol) => phoneToIpa(symbol)).join("");
}
