import { CONSTRAINT_KINDS } from "../data/declaration.js";
import { type ModelSpec, resolveModel } from "../evaluators/models.js";
import { InputError, messageOf } from "../problems.js";
import { isListOfNames } from "./definitions.js";
import type { Grammar, LexicalWeight } from "./grammar.js";

/**
 * The text of a saved grammar.
 *
 * @example
 * const text = grammarToJson(weightedGrammar({ NoCoda: 3, Max: 1 }));
 */
export function grammarToJson(grammar: Grammar): string {
  return `${JSON.stringify(checkGrammar(grammar), null, 2)}\n`;
}

/**
 * Opens a saved grammar. `source` begins any message about it.
 *
 * @example
 * grammarFromJson(grammarToJson(grammar), "codas.json");
 */
export function grammarFromJson(text: string, source = "The grammar"): Grammar {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${source} is not valid JSON: ${messageOf(error)}`);
  }
  return checkGrammar(value, source);
}

/** Checks a grammar from a file or from someone else's learner. Unknown fields are kept. */
export function checkGrammar(value: unknown, source = "The grammar"): Grammar {
  const refuse = (why: string): never => {
    throw new InputError(`${source} ${why}.`);
  };
  if (!isRecord(value)) return refuse("is not a grammar: it should be an object");
  const { version, model, weights, strata, lexical = [] } = value;
  if (typeof version === "number" && version > 1) {
    refuse(`has format version ${version}, and this Harmonia reads version 1. Update Harmonia`);
  }
  if (version !== 1) refuse('is not a grammar: it lacks "version": 1');
  if (typeof model !== "string" && !(isRecord(model) && typeof model.id === "string")) {
    refuse('needs a "model", such as { "id": "maxent" }');
  }
  if (strata !== undefined) {
    const named = Array.isArray(strata) && strata.every(isListOfNames);
    if (!named || weights !== undefined) refuse('needs either "weights" or "strata" of names');
  } else {
    if (!isRecord(weights)) return refuse('needs "weights", a number for each constraint name');
    for (const [name, weight] of Object.entries(weights)) {
      if (!Number.isFinite(weight)) refuse(`gives "${name}" the weight ${weight}, not a number`);
    }
  }
  if (!Array.isArray(lexical) || !lexical.every(isLexicalWeight)) {
    refuse('needs an "input", a "ur" and a numeric "weight" in each entry of "lexical"');
  }
  const fault = faultInDeclarations(value);
  if (fault) refuse(fault);
  // A user's model is code, which no file holds. Its options are checked once it is supplied.
  const spec = model as ModelSpec;
  return { ...value, model: spec.custom ? spec : resolveModel(spec), lexical } as Grammar;
}

/** What is wrong with a file's `kinds` and `definitions`, if anything, to follow the file's name. */
export function faultInDeclarations({
  kinds = {},
  definitions = [],
}: Record<string, unknown>): string | undefined {
  if (!isRecord(kinds) || !Object.values(kinds).every(isKind)) {
    return 'needs "markedness" or "faithfulness" for each name in "kinds"';
  }
  if (!Array.isArray(definitions) || !definitions.every(isDefinition)) {
    return 'needs a "language" and a list of "constraints" in each entry of "definitions"';
  }
  return undefined;
}

function isKind(value: unknown): boolean {
  return CONSTRAINT_KINDS.some((kind) => kind === value);
}

function isDefinition(value: unknown): boolean {
  return isRecord(value) && typeof value.language === "string" && isListOfNames(value.constraints);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isLexicalWeight(value: unknown): value is LexicalWeight {
  return isRecord(value) && isListOfNames([value.input, value.ur]) && Number.isFinite(value.weight);
}
