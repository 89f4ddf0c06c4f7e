import { compile, denseRow, tableau } from "@harmonia/core";
import { expect, test } from "vitest";
import { ban, compileAnalysis, dep, gen, ident, max, rule } from "./index.js";

test("the functions give ordinary constraints and candidates", () => {
  const constraints = [
    ban("*VoicedCoda", "[Stop, +voice]", { classes: { Stop: "{t, d}" }, context: "_ #" }),
    max("Max-C", { of: "C" }),
    dep("Dep"),
    ident("Ident", "voice"),
    rule("Anchor", "anchor right"),
  ];
  const candidates = gen({ delete: "C", insert: ["ə"], change: ["voice"], atMost: 1 });
  const data = compile([tableau({ input: "ad", candidates })], constraints);
  expect(
    Object.fromEntries(data.surfaces.map((form, row) => [form, denseRow(data, row).join("")])),
  ).toEqual({
    ad: "10000",
    at: "00010",
    a: "01001",
    əad: "10100",
    aəd: "10100",
    adə: "00101",
  });
});

test("counts too large to be packed together are still right", () => {
  const { counter } = compileAnalysis("A: align V left\nB: *C\nC: *V");
  expect(counter.count(counter.input("", ""), "pa".repeat(200))).toEqual([
    (200 * 199) / 2,
    200,
    200,
  ]);
});

test("a candidate with a UR is compared with it, even where the two are the same", () => {
  const candidates = [
    { output: "bat", surface: "bat", ur: "bat" },
    { output: "bat", surface: "bat", ur: "bad" },
  ];
  const data = compile([{ name: "bad", input: "bad", candidates }], [ident("Ident", "voice")]);
  expect([denseRow(data, 0), denseRow(data, 1)]).toEqual([[0], [1]]);
});
