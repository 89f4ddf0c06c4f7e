import { type Diagnostic, InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import type { ReadLine } from "../words/readings.js";

export function checkEnglish(
  lines: readonly ReadLine[],
  name: string,
  isVouchedFor: boolean,
): Diagnostic[] {
  const words = lines.flatMap(({ sources }) => sources);
  const unknown = words.filter(({ source }) => source === "guessed").length;
  if (unknown < 0.3 * words.length) return [];
  const message = `${name} does not seem to be English: ${unknown} of its ${words.length} words are unknown.`;
  if (isVouchedFor) return [{ kind: "not-english", constraints: [], message }];
  throw new InputError(`${message} To scan it anyway, name a metre with ${mention("metre")}.`);
}
