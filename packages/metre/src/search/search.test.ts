import { loadDictionary } from "@harmonia/cmudict";
import { describe, expect, test } from "vitest";
import { LATE } from "../grammar/tags.js";
import { matcherOf } from "../grammar/terms.js";
import { englishGrammar, scannerFor } from "../scan/prepare.js";
import { ANY_SCANSION, onlyScansion } from "./counter.js";
import { backwardPass } from "./expected.js";
import { latticeOf } from "./lattice.js";
import { bestAlignments } from "./paths.js";

const scanner = scannerFor({ dictionary: await loadDictionary() });
const { chart, scorer } = scanner;
const { metres, constraints } = englishGrammar();
const slotTags = new Set(scorer.template.slots.flatMap(({ tags }) => tags));
const matchers = constraints.map((constraint) => matcherOf(constraint, slotTags));

/** Every way to write out a metre in so many syllables, as the tags of each. */
function templates({ name, upbeats, feet, tails }, length) {
  const tagged = (pattern, part) =>
    [...pattern].map((mark, at) => {
      const marked = `(${pattern.slice(0, at)}${mark.toUpperCase()}${pattern.slice(at + 1)})`;
      return [mark.toUpperCase(), name, part, part === "foot" ? marked : part + marked];
    });
  const grow = (start) =>
    feet.flatMap((foot) => {
      const longer = [...start, ...tagged(foot, "foot")];
      if (longer.length > length) return [];
      return [
        ...["", ...tails].map((tail) => [...longer, ...tagged(tail, "tail")]),
        ...grow(longer),
      ];
    });
  const all = ["", ...upbeats].flatMap((upbeat) => grow(tagged(upbeat, "upbeat")));
  return all.filter((each) => each.length === length);
}

/** The slow, obvious version: every pronunciation against every template. */
function enumerate(words) {
  const said = words.reduceRight(
    (rests, readings, word) => {
      const toCome = words.slice(word + 1).reduce((sum, [usual]) => sum + usual.length, 0);
      return readings.flatMap((reading) => {
        const own = reading.map((it, at) => ({ it, late: toCome + reading.length - at <= LATE }));
        return rests.map((rest) => [...own, ...rest]);
      });
    },
    [[]],
  );
  return said.flatMap((line) => {
    const contexts = line.map((own, at) => ({
      ...own,
      previous: line[at - 1]?.it,
      next: line[at + 1]?.it,
    }));
    return metres
      .flatMap((metre) => templates(metre, line.length))
      .map((slots) => {
        const counts = matchers.map(
          ({ syllable, slot }) =>
            slots.filter((tags, at) => slot(tags) && syllable(contexts[at])).length,
        );
        const penalty = counts.reduce((sum, count, at) => sum + count * constraints[at].weight, 0);
        const scansion = slots.map(([mark]) => mark.toLowerCase()).join("");
        return { scansion, counts, penalty, odds: Math.exp(-penalty) };
      });
  });
}

const sumOf = (all, value = () => 1) => all.reduce((sum, each) => sum + each.odds * value(each), 0);

describe.each(["Go", "Heaven, the only fire", "Many a wandering hour", "Zorblat loved it, then"])(
  'the search agrees with enumeration on "%s"',
  (text) => {
    const { words } = scanner.read(text);
    const lattice = latticeOf(words, scorer);
    const all = enumerate(words);

    test("in its sum and its expected violations", () => {
      expect(chart.fill(lattice, ANY_SCANSION)).toBeCloseTo(Math.log(sumOf(all)), 10);
      const expected = new Float64Array(constraints.length);
      backwardPass(chart)(lattice, ANY_SCANSION, expected);
      expected.forEach((value, at) => {
        expect(value).toBeCloseTo(sumOf(all, ({ counts }) => counts[at]) / sumOf(all), 10);
      });
    });

    test("in the sum for each scansion", () => {
      for (const scansion of new Set(all.map((each) => each.scansion))) {
        const own = sumOf(all.filter((each) => each.scansion === scansion));
        expect(chart.fill(lattice, onlyScansion(scansion))).toBeCloseTo(Math.log(own), 10);
      }
    });

    test("in its ten best alignments", () => {
      chart.fill(lattice, ANY_SCANSION, { best: true });
      const found = bestAlignments(chart, lattice, ANY_SCANSION, 10).map((alignment) =>
        alignment
          .flatMap(({ violated }) => violated)
          .reduce((sum, at) => sum + constraints[at].weight, 0),
      );
      const best = all
        .map(({ penalty }) => penalty)
        .sort((a, b) => a - b)
        .slice(0, 10);
      expect(found).toEqual(best.map((penalty) => expect.closeTo(penalty, 9)));
    });
  },
);

test("a line whose weight is far below the smallest number does not underflow", () => {
  const lattice = latticeOf(scanner.read("cold stone ".repeat(1500)).words, scorer);
  const logSum = chart.fill(lattice, onlyScansion("ws".repeat(1500)));
  expect(logSum).toBeLessThan(-745);
  expect(logSum).toBeGreaterThan(-Infinity);
});
