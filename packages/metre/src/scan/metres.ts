import { InputError } from "@harmonia/core";
import type { Metre } from "../grammar/grammar.js";
import { MOST_BEATS } from "../grammar/notation.js";

const LENGTHS = ["mono", "di", "tri", "tetra", "penta", "hexa", "hepta", "octa"].map(
  (prefix) => `${prefix}meter`,
);

export function nameMetre(foot: string, beats: number): string {
  return beats <= LENGTHS.length ? `${foot} ${LENGTHS[beats - 1]}` : `${foot}, ${beats} feet`;
}

/** Shape → whether a line may have it. `wanted` is such as "iambic" or "iambic pentameter". */
export function allowedShapes(metres: readonly Metre[], wanted = ""): boolean[] {
  const words = wanted
    .toLowerCase()
    .replace("anapaest", "anapest")
    .replace(/metre\b/g, "meter");
  const [feet, lengths]: number[][] = [[], []];
  for (const word of words.split(/[\s,]+/).filter((each) => each && each !== "feet")) {
    const metre = metres.findIndex(({ name }) => name.toLowerCase() === word);
    const beats = LENGTHS.indexOf(word) + 1 || Number(word);
    if (metre >= 0) feet.push(metre);
    else if (Number.isInteger(beats) && beats >= 1 && beats < MOST_BEATS) lengths.push(beats);
    else {
      const names = metres.map(({ name }) => name);
      throw new InputError(
        `"${word}" is not a metre. Give one of ${names.join(", ")}, and a length if you wish, as in "${names[0]} pentameter" or "${names[0]} 5".`,
      );
    }
  }
  const admits = (list: number[], value: number): boolean => !list.length || list.includes(value);
  return metres.flatMap(({ beats }, metre) =>
    Array.from(
      { length: MOST_BEATS },
      (_, at) => admits(feet, metre) && admits(lengths, at + 1) && admits(beats, at + 1),
    ),
  );
}
