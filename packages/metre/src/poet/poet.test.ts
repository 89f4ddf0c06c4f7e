import { createRandom, finish } from "@harmonia/core";
import { randomIndex, uniform } from "@harmonia/core/authoring";
import { combine, StringSums } from "@harmonia/learner-phonotactic";
import { expect, test } from "vitest";
import { comparePoets, fitPoet, readCodedVerse, readMetricalGrammar } from "../index.js";
import { lineMachine } from "./machine.js";

const { constraints } = readMetricalGrammar(`
  Stress in W: W stressed
  Peak in W: W peak
  Maximum, anywhere: W above-previous above-next
  Maximum, in a word: W above-previous above-next -monosyllable`);
const metre = { foot: "iambic", regularFoot: "ws", beats: 2 };

/** The four constraints, counted by hand. */
function violations(line) {
  const counts = [0, 0, 0, 0];
  for (let at = 0; at < Math.min(line.length, 5); at += 2) {
    const [previous, it, next] = [line[at - 1], line[at], line[at + 1]];
    const [rises, falls] = [it.stress > previous?.stress, it.stress > next?.stress];
    const [joinsLeft, joinsRight] = [previous?.break === 1, it.break === 1];
    counts[0] += it.stress >= 3;
    counts[1] += (rises && joinsLeft) || (falls && joinsRight);
    counts[2] += rises && falls;
    counts[3] += rises && falls && (joinsLeft || joinsRight);
  }
  return counts;
}

const oddsOf = (line, weights) =>
  Math.exp(-violations(line).reduce((sum, count, at) => sum + count * weights[at], 0));
const syllableOf = (symbol) => ({ stress: 1 + Math.floor(symbol / 5), break: 1 + (symbol % 5) });

function poet(weights, seed) {
  const random = createRandom(seed);
  const lines = [];
  while (lines.length < 2500) {
    const line = Array.from({ length: 4 }, () => syllableOf(randomIndex(random, 20)));
    if (uniform(random) < oddsOf(line, weights)) lines.push(line);
  }
  return finish(fitPoet({ name: "A", metre, lines, omitted: 0, isCoded: true }, constraints));
}

test("the sum over all lines agrees with enumeration", () => {
  const weights = [0.7, 1.3, 0.4, 0.9];
  const sums = new StringSums(combine(20, 4, [lineMachine(metre, constraints)]), 4);
  sums.weigh(weights);
  let sum = 0;
  for (let code = 0; code < 20 ** 4; code++) {
    sum += oddsOf(
      [1, 20, 400, 8000].map((unit) => syllableOf(Math.floor(code / unit) % 20)),
      weights,
    );
  }
  expect(sums.logZ[4]).toBeCloseTo(Math.log(sum), 9);
});

test("planted weights and differences are found, and idle constraints are not", () => {
  const planted = [1, 1.5, 0, 0];
  const [strict, free] = [poet(planted, 1), poet([0, 0, 0, 0], 2)];
  strict.constraints.forEach(({ low, high, p }, at) => {
    expect(low).toBeLessThanOrEqual(planted[at]);
    expect(high).toBeGreaterThan(planted[at]);
    expect(p < 0.01).toBe(planted[at] > 0);
  });
  for (const { p } of [...free.constraints, ...free.families, ...strict.families]) {
    expect(p).toBeGreaterThan(0.01);
  }
  expect(comparePoets(strict, free).map(({ p }) => p < 0.01)).toEqual([true, true, false, false]);
  expect(poet([1, 0, 1, 0], 3).families[0].p).toBeLessThan(0.001);
});

test("coded lines that are marked or uneven are left out, and a bad level is refused", () => {
  const coded = (number, stress, juncture, comment = "") =>
    `${number}\tstress\tAt six\t${stress}\t\r\n${number}\tjuncture\tAt six\t${juncture}\r\n${number}\tcomment\tAt six\t${comment}\r\n`;
  const text = `# coder: us\n${coded(1, "1\t4", "2\t5")}${coded(2, "1\t4", "2\t5", "Exclude")}${coded(3, "1", "2\t5")}`;
  expect(readCodedVerse(text)).toMatchObject({
    lines: [
      [
        { stress: 1, break: 2 },
        { stress: 4, break: 5 },
      ],
    ],
    excluded: 1,
    uneven: ["3"],
  });
  expect(() => readCodedVerse(coded(7, "0", "5"))).toThrow(
    "line 7: a stress is a number from 1 to 4",
  );
});
