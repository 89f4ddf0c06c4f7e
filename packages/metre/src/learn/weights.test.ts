import { loadDictionary } from "@harmonia/cmudict";
import { createRandom, finish } from "@harmonia/core";
import { randomIndex, uniform } from "@harmonia/core/authoring";
import { expect, test } from "vitest";
import { learnMetricalWeights, readMetricalGrammar, readVerse } from "../index.js";

const dictionary = await loadDictionary();
const STRESSES = { cat: "1", rain: "1", the: "0", of: "0", garden: "10", guitar: "01" };
const WORDS = Object.keys(STRESSES);
const INVERTING = readMetricalGrammar(`
  metre iambic: feet ws sw; beats 4
  Stress in W: W stressed = 0.5
  Inversion: (Sw) = 0.5`);

/** Random words in random feet, kept with probability exp(−penalty), which is counted by hand. */
function generate(count, [stress, inversion], scanned) {
  const random = createRandom(3);
  const lines = [];
  while (lines.length < count) {
    const words = [];
    let stresses = "";
    while (stresses.length < 8) {
      words.push(WORDS[randomIndex(random, WORDS.length)]);
      stresses += STRESSES[words.at(-1)];
    }
    const feet = Array.from({ length: 4 }, () => (uniform(random) < 0.5 ? "ws" : "sw"));
    const scansion = feet.join("");
    const inW = [...scansion].filter((mark, at) => mark === "w" && stresses[at] === "1").length;
    const penalty = stress * inW + inversion * feet.filter((foot) => foot === "sw").length;
    if (stresses.length > 8 || uniform(random) > Math.exp(-penalty)) continue;
    lines.push(words.join(" ") + (scanned ? ` [${scansion}]` : ""));
  }
  return readVerse(lines.join("\n"));
}

function learn(verse, grammar = INVERTING) {
  const respellings = ["CAT", "RAIN", "GAR-den", "gui-TAR"];
  const learned = finish(
    learnMetricalWeights([verse], { dictionary, grammar, respellings, sigma: 10 }),
  );
  expect(learned.converged).toBe(true);
  return learned.grammar.constraints.map(({ weight }) => weight);
}

test.each([
  ["scanned", [2, 1], 0.2],
  ["scanned", [0, 0], 0.1],
  ["unscanned", [2, 1.5], 0.4],
])("from %s verse, the planted weights %j are recovered", (kind, planted, within) => {
  learn(generate(1200, planted, kind === "scanned")).forEach((weight, at) => {
    expect(Math.abs(weight - planted[at])).toBeLessThan(within);
  });
});

test("unscanned words in random order give stress no weight", () => {
  // With free inversion every order would fit alike, and say nothing of the weight.
  const strict = readMetricalGrammar("metre iambic: feet ws\nStress in W: W stressed = 1");
  expect(learn(generate(600, [0, 0], false), strict)[0]).toBeLessThan(0.1);
});
