/** `undefined` is a chart's 0, which matches neither sign. A number belongs to a scalar feature. */
export type FeatureValue = "+" | "-" | number | undefined;

/**
 * The features of the built-in chart, each with its short names. Most are those of Hayes's
 * Introductory Phonology (2009); those from "click" on tell apart what that book leaves out.
 */
const NAMES = `
  syllabic syl syll | consonantal cons cns | sonorant son | continuant cont cnt |
  delayed_release delrel dr | approximant approx appr | nasal nas | voice voi voiced vce vcd |
  spread_glottis sg spread spreadgl aspirated asp | constricted_glottis cg constricted constrgl |
  labial lab | round rnd rd rounded | coronal cor | anterior ant | distributed distr dist |
  strident strid str | lateral lat | dorsal dor dors | high hi | low lo | front fr | back bk |
  tense tns atr | long lng | stress stressed | tap flap | trill | labiodental labdent |
  click velaric | main primary | diphthong diph | front_glide |
  high_tone hitone | low_tone lotone | contour_tone contour`
  .split("|")
  .map((names) => names.trim().split(" "));

export const FEATURES: readonly string[] = NAMES.map(([name]) => name);

const plain = (name: string): string => name.toLowerCase().replace(/[\s._-]/g, "");
const FULL_NAMES = new Map(NAMES.flatMap((names) => names.map((name) => [plain(name), names[0]])));

/** One key for all the ways of writing a feature: `del.rel`, `Delayed Release`, `delayedRelease`. */
export function featureKey(name: string): string {
  return FULL_NAMES.get(plain(name)) ?? plain(name);
}

export function isKnownFeature(name: string): boolean {
  return FULL_NAMES.has(plain(name));
}

/** Reads the shorthand of the built-in tables, such as "+son -cont 0delrel". */
export function valuesOf(shorthand: string): [feature: string, value: FeatureValue][] {
  return (shorthand.match(/\S+/g) ?? []).map((item) => [
    featureKey(item.slice(1)),
    item[0] === "0" ? undefined : (item[0] as FeatureValue),
  ]);
}
