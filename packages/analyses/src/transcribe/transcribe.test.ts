import { expect, test } from "vitest";
import { loadAnalysis, memoryHost, runAnalysis } from "../index.js";

test("a regular word that the dictionary lacks is derived, and named", async () => {
  const request = { subjects: ["cloud", "unclouded", "zzyx", "cloud"], options: {} };
  const outcome = await runAnalysis(
    await loadAnalysis("transcribe"),
    request,
    memoryHost(new Map()),
  );
  expect(outcome.json()).toMatchObject({
    rows: [{ arpabet: "K L AW1 D" }, { arpabet: "AH0 N K L AW1 D IH0 D" }],
    derived: ["unclouded"],
    notFound: ["zzyx"],
  });
});
