import { expect, test } from "vitest";
import { read, tabs } from "../../test/support.js";
import { checkTableaux } from "../index.js";

const SOUND = ["a|x|1|1|0", "|y|0|0|1", "b|x|1|1|1", "|y|0|2|0", "|z|0|0|3"];

test.each([
  [[], []],
  [["c|x|1|1|0", "|y|0|0|1", "|y|0|0|2"], [["duplicate-candidate", /"y" of "c"/]]],
  [["c|x|1|1|0", "|y|0|1|0"], [["equal-violations", /"x" and "y" of "c"/]]],
  [["c|x|1|1|1", "|y|0|1|0"], [["bounded-winner", /"x" of "c" by "y"/]]],
  [["c|x \\-> p|1|1|1", "|x \\-> q|0|0|0", "|y|0|1|1"], []],
  [["c|x|1|1|0"], [["single-candidate", /"c"/]]],
  [["c|x|0|1|0", "|y|0|0|1"], [["no-observations", /"c"/]]],
  [["c|x|1|-1|0", "|y|0|0|1"], [["mixed-signs", /"A"/]]],
])("sound tableaux with %j", async (rows, expected) => {
  const { data } = await read(tabs("|||A|B", ...SOUND, ...rows));
  expect(checkTableaux(data)).toEqual(
    expected.map(([kind, message]) =>
      expect.objectContaining({ kind, message: expect.stringMatching(message) }),
    ),
  );
});

test("constraints that do nothing, or the same thing", async () => {
  const { data } = await read(tabs("|||A|Same|Flat|B", "a|x|1|1|2|1|0", "|y|0|0|1|1|1"));
  expect(checkTableaux(data)).toMatchObject([
    { kind: "inert", constraints: ["Flat"] },
    { kind: "confounded", constraints: ["A", "Same"] },
  ]);
});
