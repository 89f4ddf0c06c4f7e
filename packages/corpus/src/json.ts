import { type Dataset, datasetBuilder, denseRow } from "@harmonia/core";
import {
  declarationsOf,
  faultInDeclarations,
  mention,
  messageOf,
  nameDeclarations,
} from "@harmonia/core/authoring";
import type { Log } from "./problems.js";
import { writtenRows } from "./write/rows.js";

const FORMAT = "harmonia-tableaux";

export function isJson(text: string): boolean {
  return /^\s*\{\s*(?:"[^"\n]*"\s*:|\})/.test(text.slice(0, 1000));
}

/** Our own format, which holds all that a data set does. A candidate takes one line. */
export function tableauxToJson(data: Dataset): string {
  const blocks: string[] = [];
  let lines: string[] = [];
  for (const { input, surface, parse, ur, count, row } of writtenRows(data)) {
    const violations = denseRow(data, row);
    lines.push(JSON.stringify({ surface, parse, ur, count: count || undefined, violations }));
    if (row + 1 < data.tableauStart[blocks.length + 1]) continue;
    const opening = `    { "input": ${JSON.stringify(input)}, "candidates": [`;
    blocks.push([opening, `      ${lines.join(",\n      ")}`, "    ] }"].join("\n"));
    lines = [];
  }
  const declared = nameDeclarations(
    data.constraints.map((name, column) => [name, data.declarations?.[column] ?? {}]),
  );
  const declarations = Object.entries(declared).map(
    ([field, value]) => `  "${field}": ${JSON.stringify(value)},\n`,
  );
  return `{
  "format": "${FORMAT}",
  "version": 1,
  "constraints": ${JSON.stringify(data.constraints)},
  "shortNames": ${JSON.stringify(data.shortNames)},
${declarations.join("")}  "tableaux": [
${blocks.join(",\n")}
  ]
}
`;
}

export function tableauxFromJson(text: string, log: Log): Dataset {
  let file: Record<string, unknown>;
  try {
    file = JSON.parse(text);
  } catch (error) {
    return log.refuse({ cause: `It is not valid JSON: ${messageOf(error)}` });
  }
  if (file.format !== FORMAT) {
    log.refuse(
      "weights" in file || "strata" in file
        ? { cause: "It is a grammar, not tableaux.", cure: `Give it with ${mention("grammar")}.` }
        : { cause: `It is JSON, but lacks "format": "${FORMAT}".` },
    );
  }
  if (file.version !== 1) {
    log.refuse({ cause: "It is not in version 1 of the format.", cure: "Update Harmonia." });
  }

  function need<Value>(
    value: unknown,
    test: (value: unknown) => value is Value,
    place: string,
  ): Value {
    return test(value) ? value : log.refuse({ cause: `${place} is missing or of the wrong kind.` });
  }
  const constraints = need(file.constraints, listOf(isString), '"constraints", a list of names,');
  const aRow =
    <Item>(test: (item: unknown) => item is Item) =>
    (value: unknown): value is Item[] =>
      listOf(test)(value) && value.length === constraints.length;
  const shortNames = need(file.shortNames ?? constraints, aRow(isString), '"shortNames"');
  const fault = faultInDeclarations(file);
  if (fault) log.refuse({ cause: `It ${fault}.` });
  const builder = datasetBuilder(constraints, shortNames, declarationsOf(constraints, file));
  const filled = (value: unknown): value is Fields[] => listOf(isObject)(value) && value.length > 0;
  need(file.tableaux, filled, '"tableaux"').forEach(({ input, candidates }, index) => {
    const tableau = `tableau ${index + 1}`;
    builder.tableau(need(input, isString, `The "input" of ${tableau}`));
    need(candidates, filled, `The "candidates" of ${tableau}`).forEach((fields, at) => {
      const place = (field: string): string => `In candidate ${at + 1} of ${tableau}, "${field}"`;
      const surface = need(fields.surface, isString, place("surface"));
      const parse = need(fields.parse ?? surface, isString, place("parse"));
      builder.candidate({ surface, parse, ur: need(fields.ur ?? surface, isString, place("ur")) });
      const violations = need(fields.violations, aRow(isNumber), place("violations"));
      for (const [column, marks] of violations.entries()) builder.violation(column, marks);
      builder.observe(surface, need(fields.count ?? 0, isNumber, place("count")));
    });
  });
  return builder.finish();
}

type Fields = Record<string, unknown>;
const isString = (value: unknown): value is string => typeof value === "string";
const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function listOf<Item>(test: (item: unknown) => item is Item): (value: unknown) => value is Item[] {
  return (value: unknown): value is Item[] => Array.isArray(value) && value.every(test);
}
