import { expect, it } from "vitest";
import { erSpellings } from "./spelling.js";

it.each([
  ["tall", "taller"],
  ["nice", "nicer"],
  ["big", "bigger"],
  ["squat", "squatter"],
  ["new", "newer"],
  ["sweet", "sweeter"],
  ["common", "commoner"],
  ["happy", "happier"],
  ["pricey", "pricier"],
  ["grey", "greyer"],
  ["dry", "drier dryer"],
  ["cruel", "crueler crueller"],
])("spells the comparative of %s", (stem, forms) => {
  expect(erSpellings(stem).join(" ")).toBe(forms);
});
