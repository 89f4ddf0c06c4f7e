import type { Diagnostic } from "@harmonia/core";
import { counted, listNames, mention } from "@harmonia/core/authoring";
import type { Terms } from "@harmonia/maxent";
import { type Fitted, type Identification, isAtZero, isHeld } from "@harmonia/maxent";
import type { Combination } from "./result.js";

export interface Findings extends Identification {
  names: readonly string[];
  inert: number[];
  combinations: Combination[];
  /** Forms that the unbounded weights rule out, as "input → output". */
  ruledOut: string[];
  /** True if UR constraints share the work, so that their prior has a say in every sum. */
  lexical: boolean;
}

/** What a reader must know before trusting a weight. */
export function weightDiagnostics(fitted: Fitted, findings: Findings): Diagnostic[] {
  const { names, inert, unbounded, heldByPrior, confounded, combinations, ruledOut } = findings;
  const diagnostics: Diagnostic[] = [];

  /** `one` picks the singular or the plural wording. */
  function report(
    kind: string,
    columns: number[],
    word: (list: string, one: (a: string, b: string) => string) => string,
  ): void {
    if (columns.length === 0) return;
    const constraints = columns.map((column) => names[column]);
    const message = word(inWords(constraints), (a, b) => (columns.length === 1 ? a : b));
    diagnostics.push({ kind, constraints, message });
  }

  function whatIsFixed(columns: number[]): string {
    const own = new Set(columns.map((column) => names[column]));
    const sums = combinations.filter(({ coefficients }) =>
      Object.keys(coefficients).some((name) => own.has(name)),
    );
    const shown = sums
      .slice(0, 4)
      .map(({ label, estimate }) => `${label} = ${number(estimate, 4)}`);
    const more = sums.length > 4 ? `, and ${sums.length - 4} more such sums` : "";
    const lead = findings.lexical ? "Given the prior on UR constraints, the" : "The";
    return sums.length > 0 ? ` ${lead} data do fix ${shown.join("; ")}${more}.` : "";
  }

  const examples = ruledOut.length > 0 ? `, such as ${listNames(ruledOut.slice(0, 2))}` : "";
  const rise = (columns: number[]): string =>
    columns.some((column) => fitted.point[column] < 0) ? "grow" : "rise";
  report(
    "unbounded",
    unbounded,
    (list, one) =>
      `${list} can ${rise(unbounded)} without bound, and the fit only improves: ${one("it rules", "they rule")} out forms that are never attested${examples}. The ${one("weight shown is", "weights shown are")} merely large enough, and another program will stop elsewhere.${whatIsFixed(unbounded)}`,
  );
  report(
    "set-by-prior",
    heldByPrior,
    (list, one) =>
      `The prior sets the size of ${list}. ${one("It rules", "They rule")} out forms that are never attested${examples}, so the data alone give no upper limit.${whatIsFixed(heldByPrior)}`,
  );
  for (const set of confounded) {
    report(
      "confounded",
      set,
      (list) =>
        `The data cannot tell ${list} apart: a change in one weight can be made up for by the ${set.length > 2 ? "others" : "other"}, so no one of them means anything alone.${whatIsFixed(set)}`,
    );
  }
  report(
    "inert",
    inert,
    (list, one) =>
      `${list} never ${one("decides", "decide")} anything: in each observed tableau, all candidates violate ${one("it", "each")} equally. The data say nothing about ${one("its weight", "their weights")}.`,
  );

  const { lower, upper, l1 } = fitted.penalty;
  const explained = new Set([...inert, ...unbounded]);
  const atZero = [...names.keys()].filter(
    (at) => lower[at] < upper[at] && !explained.has(at) && isAtZero(fitted, at),
  );
  const tied = new Set(confounded.flat());
  const pressed = atZero.filter((at) => l1[at] === 0 && !tied.has(at) && isHeld(fitted, at));
  const against =
    pressed.length === atZero.length
      ? pressed.length > 1
        ? "negative weights"
        : "a negative weight"
      : `a negative weight for ${listNames(pressed.map((at) => names[at]))}`;
  // A confounded constraint at 0 may matter all the same: its partner is doing its work.
  const idle = !atZero.some((at) => tied.has(at));
  report(
    "at-bound",
    atZero,
    (list, one) =>
      `${list} ${one("is", "are")} held at 0${idle ? `, and ${one("does", "do")} no work in this grammar` : ""}.${pressed.length > 0 ? ` The data would prefer ${against}.` : ""}`,
  );
  return diagnostics;
}

export function longSumDiagnostics(count: number, longest: number): Diagnostic[] {
  const message = `The data fix ${counted(count, "sum")} of more than ${counted(longest, "weight")}, too long to list. To see ${count === 1 ? "it" : "them"}, raise ${mention("longestSum")}.`;
  return count > 0 ? [{ kind: "long-sums", constraints: [], message }] : [];
}

/** Such as "Max − 2 × Dep". */
export function sumLabel(terms: Terms, names: readonly string[]): string {
  const parts = [...terms].map(([column, coefficient], at) => {
    const size = number(Math.abs(coefficient), 4);
    return `${at === 0 ? "" : coefficient < 0 ? " − " : " + "}${size === "1" ? "" : `${size} × `}${names[column]}`;
  });
  return parts.join("");
}

function inWords(names: readonly string[]): string {
  if (names.length === 1 || names.length > 8) return listNames(names);
  return `${listNames(names.slice(0, -1))} and ${listNames(names.slice(-1))}`;
}

function number(value: number, digits: number): string {
  return String(Number((Math.abs(value) < 1e-7 ? 0 : value).toPrecision(digits)));
}
