import { studentQuantile } from "@harmonia/numerics";
import { ipaChart, membersOf, setOf, smallestClasses } from "@harmonia/phonology";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createPairs, inflect, learnInflection, leaveOneOut } from "../index.js";
import { lowerLimit, upperLimit } from "./confidence.js";

// The slow obvious version: each rule is generalized against every other, and tried on every word.
const LETTERS = [..."ptbnai"];
const inventory = LETTERS.map((letter) => ipaChart().segment(letter));
const smallest = smallestClasses(ipaChart(), inventory);
const classOf = (letters) =>
  membersOf(smallest(setOf(inventory, ({ symbol }) => letters.includes(symbol))).members)
    .map((at) => LETTERS[at])
    .join("");

/** A side is a list of sets of letters, read outwards, and whether anything may follow. */
function joinSides(one, other) {
  let at = 0;
  while (one.slots[at]?.length === 1 && one.slots[at] === other.slots[at]) at++;
  const shared = one.slots.slice(0, at);
  const longest = Math.max(one.slots.length, other.slots.length);
  const open = one.open || other.open;
  if (!one.slots[at] || !other.slots[at]) return { slots: shared, open: open || longest > at };
  return {
    slots: [...shared, classOf(one.slots[at] + other.slots[at])],
    open: open || longest > at + 1,
  };
}

function wordRule([stem, form]) {
  let [left, right] = [0, 0];
  while (left < stem.length && stem[left] === form[left]) left++;
  while (
    left + right < Math.min(stem.length, form.length) &&
    stem.at(-1 - right) === form.at(-1 - right)
  )
    right++;
  return {
    from: stem.slice(left, stem.length - right),
    to: form.slice(left, form.length - right),
    place: right === 0 ? "end" : left === 0 ? "start" : "inside",
    left: { slots: [...stem.slice(0, left)].reverse(), open: false },
    right: { slots: [...stem.slice(stem.length - right)], open: false },
  };
}

const fits = ({ slots, open }, letters) =>
  (open || letters.length === slots.length) &&
  slots.every((slot, at) => at < letters.length && slot.includes(letters[at]));

function outputs({ from, to, left, right }, stem) {
  return Array.from({ length: stem.length + 1 }, (_, at) => [
    stem.slice(0, at),
    stem.slice(at + from.length),
    at,
  ])
    .filter(
      ([before, after, at]) =>
        stem.startsWith(from, at) && fits(left, [...before].reverse()) && fits(right, [...after]),
    )
    .map(([before, after]) => before + to + after);
}

function limit(hits, scope, side) {
  const p = (hits + 0.5) / (scope + 1);
  return Math.max(
    0,
    p + side * studentQuantile(0.75, scope - 1) * Math.sqrt((p * (1 - p)) / scope),
  );
}

function slowRules(pairs, { share, impugn }) {
  const text = JSON.stringify;
  const target = ({ from, place }) => text([from, place]);
  const words = pairs
    .map(wordRule)
    .filter(({ left, right }) => left.slots.length + right.slots.length > 0);
  const known = new Map(words.map((rule) => [text(rule), rule]));
  const general = new Map();
  for (const rule of known.values()) {
    for (const other of words) {
      if (target(rule) !== target(other) || (!share && rule.to !== other.to)) continue;
      const joined = {
        ...other,
        left: joinSides(rule.left, other.left),
        right: joinSides(rule.right, other.right),
      };
      if (text([joined.left, joined.right]) === text([other.left, other.right])) continue;
      for (const { to } of words.filter((word) =>
        share ? target(word) === target(rule) : word === other,
      )) {
        known.set(text({ ...joined, to }), { ...joined, to });
        general.set(text({ ...joined, to }), { ...joined, to });
      }
    }
  }
  const rules = [...general.values()]
    .map((rule) => ({
      ...rule,
      scope: pairs.filter(([stem]) => outputs(rule, stem).length > 0).length,
      hits: pairs.filter(([stem, form]) => outputs(rule, stem).includes(form)).length,
    }))
    .filter(({ hits }) => hits > 0);
  const covers = (wide, narrow) => text(joinSides(wide, narrow)) === text(wide);
  return rules.map((rule) => {
    const remainders = rules
      .filter((other) => impugn && target(other) === target(rule) && other.to === rule.to)
      .filter((other) => covers(rule.left, other.left) && covers(rule.right, other.right))
      .filter(({ scope }) => rule.scope - scope > 1)
      .map(({ hits, scope }) => limit(rule.hits - hits, rule.scope - scope, 1));
    return { ...rule, confidence: Math.min(limit(rule.hits, rule.scope, -1), ...remainders) };
  });
}

const word = fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 2, maxLength: 4 });
const CHANGES = [
  (s) => `${s}t`,
  (s) => `${s}ni`,
  (s) => `ba${s}`,
  (s) => s.replace("a", "i"),
  (s) => s.replace(/^./, "$&n"),
];
const lexicons = fc
  .array(fc.tuple(word, fc.constantFrom(...CHANGES)), { minLength: 8, maxLength: 22 })
  .map((items) => items.map(([stem, change]) => [stem, change(stem)]));
const weights = { BestRule: 1, GeneralRule: 0, Analogy: 0, Phonotactics: 0, "*Other": 5 };
const learn = (pairs, options) =>
  learnInflection(createPairs(pairs), { ...options, split: false, weights });

test("rules, counts and confidences equal those of the slow obvious version", () => {
  const property = fc.property(
    lexicons,
    fc.array(word, { minLength: 4 }),
    fc.boolean(),
    fc.boolean(),
    (pairs, wugs, share, impugn) => {
      const slow = slowRules(pairs, { share, impugn });
      const grammar = learn(pairs, { share, impugn });
      const counts = (rules) => rules.map(({ hits, scope }) => `${hits}/${scope}`).sort();
      expect(counts(grammar.rules.families.flatMap(({ rules }) => rules.all))).toEqual(
        counts(slow),
      );
      for (const wug of wugs) {
        const best = new Map();
        for (const rule of slow) {
          for (const form of outputs(rule, wug))
            best.set(form, Math.max(best.get(form) ?? 0, rule.confidence));
        }
        const { predictions } = inflect(grammar, [wug]);
        expect(predictions.map(({ output }) => output).sort()).toEqual([...best.keys()].sort());
        for (const { output, confidence } of predictions)
          expect(confidence).toBeCloseTo(best.get(output), 9);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("leaving a stem out equals learning again without it", () => {
  const property = fc.property(lexicons, (pairs) => {
    for (const { input, output, confidence } of leaveOneOut(learn(pairs, { impugn: false }))) {
      const others = learn(
        pairs.filter(([stem]) => stem !== input),
        { impugn: false },
      );
      expect(confidence).toBeCloseTo(
        inflect(others, [{ input, output }]).predictions[0].confidence,
        9,
      );
    }
  });
  fc.assert(property, { seed: 2, numRuns: 25 });
});

test("limits equal the figures of Albright and Hayes's program, and Student's t at any scope", () => {
  expect(lowerLimit(0.75)(6, 7).toFixed(3)).toBe("0.707");
  expect(lowerLimit(0.75)(1142, 1234)).toBeCloseTo(0.92, 3);
  expect(upperLimit(0.75)(229, 275)).toBeCloseTo(0.847, 3);
  for (const scope of [61, 62, 90, 400, 50_000]) {
    expect(lowerLimit(0.75)(50, scope)).toBeCloseTo(limit(50, scope, -1), 7);
  }
});
