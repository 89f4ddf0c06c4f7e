import fc from "fast-check";
import { expect, test } from "vitest";
import { Labels } from "./labels.js";

test("labels are numbered as a list would number them, however often it is cleared", () => {
  const word = fc.string({ unit: fc.constantFrom("p", "a", "ŋ", "ː"), maxLength: 5 });
  fc.assert(
    fc.property(
      fc.array(fc.array(word, { maxLength: 400, size: "max" }), { maxLength: 3 }),
      (lists) => {
        const labels = new Labels();
        for (const list of lists) {
          labels.clear();
          const distinct = [...new Set(list)];
          const numbers = list.map((each) => distinct.indexOf(each));
          expect(list.map((each) => labels.number(each))).toEqual(numbers);
          expect(list.map((each) => labels.indexOf(each))).toEqual(numbers);
          expect([labels.list(), labels.indexOf("absent")]).toEqual([distinct, -1]);
        }
      },
    ),
    { numRuns: 40 },
  );
});
