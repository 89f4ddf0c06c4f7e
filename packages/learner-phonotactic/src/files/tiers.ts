import { InputError } from "@harmonia/core";

/** A tier as a file or a user describes it. */
export interface TierLine {
  name: string;
  /** Its class, in the notation of the analysis file. Left out for the tier of all segments. */
  label?: string;
  /** The features that its constraints may use. Left out: all. */
  features?: string[];
  /** The most classes in one of its constraints. */
  longest?: number;
}

const VALUES = /^[+-][^\s,+]+(?:[\s,]+[+-][^\s,+]+)*$/;
const UCLA = /^(\S+)\s+([+-][^:]*?)\s*(?::\s*(.*?))?\s*(?:Grams:\s*(\d+))?$/i;

/**
 * Reads a line of the UCLA learner's or maxent2's file of projections, or a class by itself.
 *
 * @example
 * readTier("Vowel +syllabic : high, back  Grams: 3"); // { name: "Vowel", label: "[+syllabic]", … }
 */
export function readTier(line: string): TierLine {
  const text = line.trim().replace(/[−–]/g, "-");
  if (/^[[{]|^\p{L}+$/u.test(text)) return { name: text, label: text };
  if (VALUES.test(text) && !text.includes("\t")) return { name: text, label: matrixOf(text) };
  const [, name, test, features, longest] =
    /^(\S+)\s+(any|[+-]\S+)\s+([^\s:]+)\s+(?:\d+\s+)?(\d+)$/.exec(text) ?? UCLA.exec(text) ?? [];
  if (!name) {
    throw new InputError(
      `"${text}" is not a tier. Write a class, such as [+syllabic], or a line such as "Vowel +syllabic : high, back  Grams: 3".`,
    );
  }
  const usable = features
    ?.split(/[\s,]+/)
    .filter((feature) => !/^(wb|word_boundary|)$/.test(feature));
  return {
    name,
    label: test === "any" ? undefined : matrixOf(test),
    features: features === "all" ? undefined : usable,
    longest: longest ? Number(longest) : undefined,
  };
}

function matrixOf(values: string): string {
  return `[${values.split(/[\s,]+/).join(", ")}]`;
}
