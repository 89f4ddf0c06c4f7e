import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { GUIDES } from "./guides.js";

test.each(Object.entries(GUIDES))("the guide to %s is a page of the manual", (_, page) => {
  expect(existsSync(new URL(`../../../../docs/${page}.md`, import.meta.url))).toBe(true);
});
