import { InputError } from "@harmonia/core";
import { messageOf } from "@harmonia/core/authoring";
import type { PhonotacticGrammar } from "./grammar.js";

/** JSON with a line for each constraint, so that it can be read and compared. */
export function phonotacticsToJson({ constraints, learned, ...rest }: PhonotacticGrammar): string {
  const lines = (items: string[], indent: string): string =>
    items.map((item) => `\n${indent}${item}`).join(",");
  const fields = (from: object): string[] =>
    Object.entries(from).flatMap(([key, value]) =>
      value === undefined ? [] : `"${key}": ${JSON.stringify(value)}`,
    );
  const listed = `"constraints": [${lines(
    constraints.map((each) => JSON.stringify(each)),
    "    ",
  )}\n  ]`;
  const known = learned ? [`"learned": {${lines(fields(learned), "    ")}\n  }`] : [];
  return `{${lines([...fields(rest), listed, ...known], "  ")}\n}\n`;
}

export function phonotacticsFromJson(text: string): PhonotacticGrammar {
  let grammar: PhonotacticGrammar;
  try {
    grammar = JSON.parse(text);
  } catch (error) {
    throw new InputError(`The grammar is not valid JSON: ${messageOf(error)}`);
  }
  if (grammar?.kind !== "phonotactic") {
    throw new InputError(
      "This is not a phonotactic grammar. A grammar of tableaux cannot score words by itself.",
    );
  }
  if (grammar.version !== 1) {
    throw new InputError(
      `The grammar is in format ${grammar.version}, which needs a later Harmonia.`,
    );
  }
  const isText = (value: unknown): boolean => typeof value === "string";
  const listOf = <Item>(list: Item[], test: (item: Item) => boolean, least = 0): boolean =>
    Array.isArray(list) && list.length >= least && list.every(test);
  const { constraints, definitions = "", chart, inventory, normalisation, learned } = grammar;
  const checks = {
    constraints: listOf(
      constraints,
      (each) => isText(each?.name) && isText(each.rule ?? "") && Number.isFinite(each.weight),
    ),
    definitions: isText(definitions),
    chart: isText(chart),
    inventory: listOf(inventory, isText, 1),
    normalisation: normalisation === "length" || normalisation === "overall",
    learned:
      !learned ||
      (listOf(learned.lengths, Number.isFinite, 2) &&
        listOf(learned.logZ, Number.isFinite, 3) &&
        listOf(learned.words, isText) &&
        (!learned.counts || listOf(learned.counts, Number.isFinite, learned.words.length))),
  };
  const [faulty] = Object.entries(checks).find(([, passes]) => !passes) ?? [];
  if (faulty) throw new InputError(`The grammar's "${faulty}" is missing or damaged.`);
  return grammar;
}
