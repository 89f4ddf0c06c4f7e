// biome-ignore-all lint/correctness/noUndeclaredDependencies: run from the checkout, on its source
import { type Constraint, constraint } from "@harmonia/core";

// An onset is written as its consonants with spaces between, or as ∅ if it has none.
// These are the textbook generalisations. They were written once, before any rating was scored.

const set = (phones: string): string[] => phones.split(" ");
const stops = set("p t k b d ɡ");
const affricates = set("tʃ dʒ");
const voicedFricatives = set("v ð z ʒ");
const fricatives = [...set("f θ s ʃ h"), ...voicedFricatives];
const obstruents = [...stops, ...affricates, ...fricatives];
const nasals = set("m n ŋ");
const liquids = set("l ɹ");
const glides = set("w j");
const sonorants = [...nasals, ...liquids, ...glides];
const voiced = [...set("b d ɡ dʒ"), ...voicedFricatives];
const voiceless = obstruents.filter((phone) => !voiced.includes(phone));
const coronals = set("t d θ ð s z ʃ ʒ tʃ dʒ n l ɹ");

export const consonants = [...obstruents, ...sonorants];
const any = consonants;
const but = (phones: string[], ...left: string[]): string[] =>
  phones.filter((phone) => !left.includes(phone));

/** One violation for each run of consonants that belong to these classes in turn. */
function ban(name: string, ...classes: string[][]): Constraint {
  return constraint(name, ({ surface }) => {
    const phones = surface.split(" ");
    return phones.filter((_, at) => classes.every((each, i) => each.includes(phones[at + i])))
      .length;
  });
}

export default [
  constraint("Onset", ({ surface }) => surface === "∅"),
  ban("*Complex", any, any),
  ban("*CCC-without-s", but(any, "s"), any, any),
  ban("*CCC-without-stop", any, but(any, "p", "t", "k"), any),

  ban("*ŋ", ["ŋ"]),
  ban("*ʒ", ["ʒ"]),
  ban("*Dental", set("θ ð")),
  ban("*VoicedFricative", voicedFricatives),
  ban("*Affricate", affricates),
  ban("*Glide", glides),

  // Sonority must rise, and steeply, except after a sibilant.
  ban("*Sonorant+C", sonorants, any),
  ban("*C+Obstruent", but(any, "s", "ʃ"), obstruents),
  ban("*C+Nasal", but(any, "s", "ʃ"), nasals),
  ban("*C+Fricative", any, [...fricatives, ...affricates]),
  ban("*C+VoicedObstruent", any, voiced),
  ban("*Voiced+Voiceless", voiced, voiceless),

  ban("*Affricate+C", affricates, any),
  ban("*VoicedFricative+C", voicedFricatives, any),
  ban("*h+C", ["h"], any),
  ban("*ʃ+C", ["ʃ"], but(any, "ɹ")),
  ban("*sɹ", ["s"], ["ɹ"]),
  ban("*C+Glide", any, glides),

  // Neighbours must differ in place.
  ban("*Labial+w", set("p b f v m"), ["w"]),
  ban("*Coronal+l", set("t d θ ð"), ["l"]),
  ban("*Coronal+j", coronals, ["j"]),
];
