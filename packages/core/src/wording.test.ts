import { expect, it } from "vitest";
import { counted } from "./wording.js";

it("makes a noun agree with the count as it is shown", () => {
  expect([0, 1, 1.5, 1200].map((n) => counted(n, "tableau", "tableaux"))).toEqual([
    "0 tableaux",
    "1 tableau",
    "1.5 tableaux",
    "1,200 tableaux",
  ]);
  // Shares of a token sum to 1 only to within rounding.
  expect(counted(0.7 + 0.2 + 0.1, "token")).toBe("1 token");
});
