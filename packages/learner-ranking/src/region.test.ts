import { createRandom } from "@harmonia/core";
import { randomIndex } from "@harmonia/core/authoring";
import { expect, test } from "vitest";
import { Region } from "./search/region.js";

function pairFrom(differences) {
  const columns = (sign) => [...differences.keys()].filter((at) => sign * differences[at] > 0);
  const [w, l] = [columns(1), columns(-1)];
  const sizes = (some) => some.map((at) => Math.abs(differences[at]));
  return { winner: 0, loser: 1, w, l, wBy: sizes(w), lBy: sizes(l) };
}

test("a region of weights agrees with the linear program on what is possible and entailed", () => {
  const seen = { entailed: 0, impossible: 0, narrowed: 0 };
  for (let seed = 0; seed < 40; seed++) {
    const random = createRandom(seed);
    const size = 2 + (seed % 8);
    const steps = seed % 5 === 0 ? [0, 0, 1, -1, 0.5, -1.5] : [0, 0, 1, -1, 2, -3];
    let region = Region.whole("hg", size);
    const { solve, holds } = region.theory;
    for (let turn = 0; turn < 30; turn++) {
      const differences = Array.from({ length: size }, () => steps[randomIndex(random, 6)]);
      if (differences.every((by) => by === 0)) continue;
      const [pair, reversed] = [pairFrom(differences), pairFrom(differences.map((by) => -by))];
      const isEntailed = !solve(size, [...region.pairs, reversed]);
      if (seed % 5 > 0 && size < 7) expect(region.entails(pair)).toBe(isEntailed);
      else if (region.entails(pair)) expect(isEntailed).toBe(true);
      const next = region.narrowed([pair]);
      expect(next !== null).toBe(solve(size, [...region.pairs, pair]) !== null);
      seen[isEntailed ? "entailed" : next ? "narrowed" : "impossible"]++;
      region = next ?? region;
      expect(region.pairs.every((each) => holds(each, region.values))).toBe(true);
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});
