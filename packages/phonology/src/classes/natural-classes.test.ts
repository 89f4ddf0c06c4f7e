import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createChart,
  matches,
  membersOf,
  naturalClasses,
  readChart,
  setOf,
  smallestClasses,
} from "../index.js";

const features = ["a", "b", "c", "d"];
const row = fc.array(fc.constantFrom("+", "-", undefined), { minLength: 4, maxLength: 4 });

test("classes and their descriptions agree with trying every matrix", () => {
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 7 }), fc.nat(), (rows, pick) => {
      const chart = createChart(
        features,
        rows.map((values, at) => ({ symbol: `s${at}`, values })),
      );
      const extension = (matrix) => setOf(chart.segments, (each) => matches(chart, each, matrix));
      const matrices = features.reduce(
        (all, feature) =>
          all.flatMap((m) => [m, ...["+", "-"].map((value) => [...m, { feature, value }])]),
        [[]],
      );
      const shortest = new Map();
      for (const matrix of matrices.sort((a, b) => b.length - a.length)) {
        if (extension(matrix)) shortest.set(extension(matrix), matrix.length);
      }
      const classes = naturalClasses(chart);
      expect(new Map(classes.map(({ matrix }) => [extension(matrix), matrix.length]))).toEqual(
        shortest,
      );
      expect(classes.map(({ members }) => members)).toEqual(
        classes.map(({ matrix }) => extension(matrix)),
      );

      const some = BigInt(1 + (pick % (2 ** rows.length - 1)));
      const smallest = [...shortest.keys()]
        .filter((set) => (set & some) === some)
        .reduce((a, b) => a & b);
      const found = smallestClasses(chart)(some);
      expect([extension(found.matrix), found.matrix.length]).toEqual([
        smallest,
        shortest.get(smallest),
      ]);
    }),
    { seed: 1 },
  );
});

test("complements are added where they are new", () => {
  const chart = readChart(",voice,nasal\np,-,0\nb,+,0\nm,+,+");
  const added = naturalClasses(chart, chart.segments, { complements: true }).filter(
    (c) => c.complement,
  );
  expect(added.map(({ label, members }) => [label, membersOf(members)])).toEqual([
    ["[^+nasal]", [0, 1]],
  ]);
});

test("a class on a scale is a range", () => {
  const chart = readChart(",sonority\nt,0\nn,2\nl,3\na,4");
  expect(smallestClasses(chart)(0b1010n)).toMatchObject({
    label: "[sonority=2..4]",
    members: 0b1110n,
  });
});
