import { type Constraint, constraint, pattern, type Tableau, tableau } from "@harmonia/core";

/** One name is that of a property of every object, to catch a learner that keys by it unsafely. */
export const codaConstraints: Constraint[] = [
  pattern("NoCoda", /[^aeiou]$/),
  constraint("Max", ({ input, output }) => output.length < input.length),
  constraint("__proto__", ({ input, output }) => output.length > input.length),
];

/** Codas delete. The last word is never heard, and the one before has a single candidate. */
export const codaTableaux: Tableau[] = [
  ...Object.entries({ pat: 40, tik: 30, kup: 20, mis: 10 }).map(([input, count]) =>
    tableau({ input, candidates: repairs, observed: { [input.slice(0, 2)]: count } }),
  ),
  tableau({ input: "na", candidates: ["na"], observed: { na: 5 } }),
  tableau({ input: "wug", candidates: repairs }),
];

/** Too many words for even a learner that memorises each one to miss the pattern. */
export function largeLexicon(): Tableau[] {
  const consonants = [..."bdfgklmnprstvz"];
  const inputs = consonants.flatMap((onset) =>
    [..."aiu"].flatMap((vowel) => consonants.map((coda) => onset + vowel + coda)),
  );
  return inputs.map((input) =>
    tableau({ input, candidates: repairs, observed: { [input.slice(0, 2)]: 1 } }),
  );
}

/** It is in neither lexicon. Its second candidate deletes the coda. */
export const wug: Tableau = tableau({ input: "wug", candidates: repairs });

function repairs(input: string): string[] {
  return [input, input.slice(0, 2), `${input}a`];
}
