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

export const SLOPES_FORMULA = "y ~ x + (1 + x | speaker) + (1 + x | item)";

/** Every speaker with every item. Each has an intercept and a slope on x, which are correlated. */
export function slopeTrials(
  speakers: number,
  items: number,
  seed = 1,
): Record<"y" | "x" | "speaker" | "item" | "town", (number | string)[]> {
  const random = createRandom(seed);
  const effects = (count: number, sd: number, slopeSd: number, correlation: number): number[][] =>
    Array.from({ length: count }, () => {
      const [a, b] = [normal(random), normal(random)];
      return [sd * a, slopeSd * (correlation * a + Math.sqrt(1 - correlation ** 2) * b)];
    });
  const [bySpeaker, byItem] = [effects(speakers, 1, 0.6, 0.4), effects(items, 0.8, 0.4, -0.3)];
  const byTown = effects(8, 0.5, 0, 0);
  const trials: ReturnType<typeof slopeTrials> = { y: [], x: [], speaker: [], item: [], town: [] };
  for (const [speaker, [own, ownSlope]] of bySpeaker.entries()) {
    for (const [item, [its, itsSlope]] of byItem.entries()) {
      const x = Math.round(100 * normal(random)) / 100;
      const logOdds = -0.3 + own + its + byTown[speaker % 8][0] + (0.7 + ownSlope + itsSlope) * x;
      trials.y.push(+(uniform(random) < 1 / (1 + Math.exp(-logOdds))));
      trials.x.push(x);
      trials.speaker.push(`s${speaker}`);
      trials.item.push(`i${item}`);
      trials.town.push(`t${speaker % 8}`);
    }
  }
  return trials;
}
