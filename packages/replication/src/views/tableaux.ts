import { constraintLabel } from "@harmonia/comparatives";
import {
  type Constraint,
  compile,
  constraint,
  tableau,
  urSurfacePairs,
  weightedGrammar,
} from "@harmonia/core";
import { type Block, tableauBlocks } from "@harmonia/report";
import { paper } from "../paper.js";

const [TALL, TALLER, MORE_TALL] = ["TALL+COMP", "tɑlɚ", "mɔɹ tɑl"];
const DEMANDS = { "Mon-er": TALLER, "l-more": MORE_TALL, "finalStress-more": MORE_TALL } as const;

/** The paper's (6) and (10), worked out from its weights. */
export function paperTableaux(): Block[] {
  const names = Object.keys(DEMANDS) as (keyof typeof DEMANDS)[];
  // A bare stem, as in (10), has neither form and so violates them all.
  const markedness = names.map(
    (name): Constraint =>
      constraint(constraintLabel(name), ({ surface }) => surface !== DEMANDS[name]),
  );
  const weights = Object.fromEntries(
    names.map((name) => [constraintLabel(name), paper.weights[name]]),
  );
  const segments = (form: string): string => form.replace(/[+ ]/, "");
  const faith = constraint("Faith", ({ ur, surface }) => segments(ur) !== segments(surface));
  const pairs = urSurfacePairs(
    ["mɔɹ+tɑl", "tɑl+ɚ", "tɑl"],
    (ur) => ({ "mɔɹ+tɑl": [MORE_TALL, TALLER], "tɑl+ɚ": [TALLER, MORE_TALL] })[ur] ?? [ur, TALLER],
  );
  const lexical = [
    { input: TALL, ur: "tɑl+ɚ", weight: 7.1 },
    { input: TALL, ur: "mɔɹ+tɑl", weight: 1.1 },
  ];
  return [
    ...tableauBlocks(
      compile([tableau({ input: TALL, candidates: [TALLER, MORE_TALL] })], markedness),
      {
        grammar: weightedGrammar(weights),
        caption: "The paper's (6), from its weights: the grammar alone prefers more tall",
      },
    ),
    ...tableauBlocks(
      compile([tableau({ input: TALL, candidates: pairs })], [faith, ...markedness]),
      {
        grammar: weightedGrammar({ Faith: 10, ...weights }, { lexical }),
        caption: "The paper's (10), from its weights: UR constraints restore taller",
      },
    ),
  ];
}
