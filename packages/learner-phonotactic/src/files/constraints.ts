import { parseAnalysis, printAnalysis } from "@harmonia/constraints";
import { type Diagnostic, InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import {
  DEFAULT_TIER,
  type PhonotacticConstraint,
  type PhonotacticGrammar,
} from "../grammar/grammar.js";
import type { Constraints } from "../grammar/resolve.js";
import { readTier } from "./tiers.js";

export interface ConstraintFile extends Constraints, Pick<PhonotacticGrammar, "normalisation"> {
  /** False for an analysis file, whose weights are all 0. */
  weighted: boolean;
  diagnostics: Diagnostic[];
}

const UCLA = /^(\*\s*\[.*\])\s+\(tier=([^)]*)\)\s+(\S+)/;
const MAXENT2 = /^(\S+)\s+((?:\[[^\]]*\])+)\s+(\S+)/;
const MAXENT2_HEADER = /^projection\s+constraint\s+weight/i;

/**
 * Reads the UCLA learner's grammar, maxent2's, or the constraints of an analysis file. `tiers` are
 * the lines of the file of projections that a grammar goes with.
 *
 * @example
 * readConstraints("*[+nasal][-voice]\t(tier=default)\t2.5").constraints;
 */
export function readConstraints(
  text: string,
  tiers: readonly string[] = [],
  file?: string,
): ConstraintFile {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/"([^"\t]*)"(?=\t|$)/g, "$1").trim());
  const first = lines.findIndex(Boolean);
  const isMaxent2 = MAXENT2_HEADER.test(lines[first] ?? "");
  if (!isMaxent2 && !lines.some((line) => UCLA.test(line))) return fromAnalysis(text, file);

  const diagnostics: Diagnostic[] = [];
  const labels = new Map(tiers.map(readTier).map(({ name, label }) => [name, label]));
  function labelOf(name: string): string | undefined {
    if (name !== DEFAULT_TIER && !labels.has(name)) {
      labels.set(name, guessTier(name));
      const message = `The tier "${name}" was taken to be ${labels.get(name)}. If it is not, give its file with ${mention("tiers")}.`;
      // maxent2's own names spell out their features.
      if (!/^[+-]/.test(name)) diagnostics.push({ kind: "tier-guessed", constraints: [], message });
    }
    return labels.get(name);
  }

  const constraints = lines.flatMap((line, at): PhonotacticConstraint[] => {
    if (!line || (isMaxent2 && at === first)) return [];
    const [, one, other, number = ""] = (isMaxent2 ? MAXENT2 : UCLA).exec(line) ?? [];
    const weight = Number(number.replace(/^(-?\d+),(\d+)$/, "$1.$2").replaceAll(",", ""));
    if (!one || !Number.isFinite(weight)) {
      throw new InputError(
        `Line ${at + 1} of ${file ?? "the grammar"} is not a constraint with its tier and weight.`,
      );
    }
    // In maxent2, [] matches a boundary too.
    const [sequence, tier] = isMaxent2
      ? [`*${other.replaceAll("[]", "{[], #}")}`, labelOf(one)]
      : [one, labelOf(other)];
    return [
      { name: tier ? `${sequence} on ${tier}` : sequence, tier: tier ?? DEFAULT_TIER, weight },
    ];
  });
  return {
    constraints,
    normalisation: isMaxent2 ? "overall" : "length",
    weighted: true,
    diagnostics,
  };
}

/** The class that a tier's name suggests: "-high-low", "Vowel", or a feature such as "Stress". */
function guessTier(name: string): string {
  if (/^[+-]/.test(name)) return `[${name.split(/(?=[+-])/).join(", ")}]`;
  if (/^(v|vowels?|vocalic)$/i.test(name)) return "[+syllabic]";
  return /^(c|consonants?)$/i.test(name) ? "[-syllabic]" : `[+${name.toLowerCase()}]`;
}

function fromAnalysis(text: string, file?: string): ConstraintFile {
  const statements = parseAnalysis(text, file);
  const constraints = statements.flatMap((statement): PhonotacticConstraint[] => {
    if (statement.kind !== "constraint") return [];
    const { name, rule } = statement;
    if (rule.kind !== "ban") {
      throw new InputError(
        `"${name}" is not a starred sequence. A phonotactic grammar has no inputs to be faithful to.`,
      );
    }
    const printed = printAnalysis([statement]).trim();
    const tier =
      rule.tier &&
      printAnalysis([{ kind: "class", name: "T", value: rule.tier }])
        .replace("T =", "")
        .trim();
    return [
      { name, tier: tier ?? DEFAULT_TIER, weight: 0, ...(printed !== name && { rule: printed }) },
    ];
  });
  if (constraints.length === 0)
    throw new InputError(`There are no constraints in ${file ?? "the file"}.`);
  const others = statements.filter(({ kind }) => kind !== "constraint" && kind !== "gen");
  const definitions = others.length > 0 ? printAnalysis(others) : undefined;
  return { constraints, definitions, normalisation: "length", weighted: false, diagnostics: [] };
}
