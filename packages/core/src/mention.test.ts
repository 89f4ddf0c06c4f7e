import { expect, test } from "vitest";
import { mention, rewordMentions } from "./mention.js";

test("a host rewords the options in a message, and leaves users' own brackets alone", () => {
  const text = `"‹sh›" needs ${mention("decayRule", "idle")} or ${mention("sheet")}.`;
  const flag = (label, value) => [`--${label}`, value ?? []].flat().join(" ");
  expect(rewordMentions(text, flag)).toBe('"‹sh›" needs --decay-rule idle or --sheet.');
});
