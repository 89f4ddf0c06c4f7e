import type { Diagnostic, Grammar, LexicalWeight } from "@harmonia/core";
import { evaluatorOf, weightsByName } from "@harmonia/core/authoring";
import type { Notes, Table } from "../document.js";

export function weightsTable(grammar: Grammar): Table {
  const header = evaluatorOf(grammar.model).ranks ? "Ranking value" : "Weight";
  return {
    kind: "table",
    name: "weights",
    columns: [{ header: "Constraint" }, { header, format: 3 }],
    rows: [...weightsByName(grammar)],
  };
}

export function lexicalTable(lexical: readonly LexicalWeight[]): Table {
  return {
    kind: "table",
    caption: "UR constraints, strongest first",
    columns: [{ header: "Input" }, { header: "UR" }, { header: "Weight" }],
    rows: lexical
      .toSorted((a, b) => b.weight - a.weight)
      .map(({ input, ur, weight }) => [input, ur, weight]),
    preview: 10,
  };
}

export function diagnosticNotes(diagnostics: readonly Diagnostic[]): Notes {
  return { kind: "notes", items: diagnostics.map(({ message }) => message) };
}
