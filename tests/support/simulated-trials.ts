import { createRandom } from "@harmonia/core";
import { normal, randomIndex, uniform } from "@harmonia/core/authoring";

export type Trials = Record<"y" | "x" | "kind" | "word" | "participant", (number | string)[]>;

export const TRIALS_FORMULA = "y ~ x * kind";

/** A row a token, with crossed random intercepts: sd 1.2 by word and 0.7 by participant. */
export function simulatedTrials(
  rows: number,
  words: number,
  participants: number,
  seed = 1,
): Trials {
  const random = createRandom(seed);
  const byWord = Array.from({ length: words }, () => 1.2 * normal(random));
  const byParticipant = Array.from({ length: participants }, () => 0.7 * normal(random));
  const trials: Trials = { y: [], x: [], kind: [], word: [], participant: [] };
  for (let row = 0; row < rows; row++) {
    const [word, participant] = [randomIndex(random, words), randomIndex(random, participants)];
    const [x, kind] = [Math.round(100 * normal(random)) / 100, word % 3];
    const logOdds =
      -0.4 + (0.8 - 0.3 * kind) * x + 0.5 * kind + byWord[word] + byParticipant[participant];
    trials.y.push(+(uniform(random) < 1 / (1 + Math.exp(-logOdds))));
    trials.x.push(x);
    trials.kind.push("abc"[kind]);
    trials.word.push(`w${word}`);
    trials.participant.push(`p${participant}`);
  }
  return trials;
}

export function asCsv(columns: Record<string, readonly (number | string)[]>): string {
  const values = Object.values(columns);
  const rows = values[0].map((_, row) => values.map((column) => column[row]));
  return [Object.keys(columns), ...rows].map((row) => `${row.join(",")}\n`).join("");
}
