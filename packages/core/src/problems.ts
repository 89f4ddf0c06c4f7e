/** A fault in what the user gave us. Its message names the cause and needs no stack trace. */
export class InputError extends Error {
  override name = "InputError";
}

/** Goes by name, so that it holds across workers and across two installed copies of core. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}

/** Something that a reader of a result should know about it. */
export interface Diagnostic {
  kind: string;
  constraints: string[];
  message: string;
}

/** Quotes names for a message, cutting a long list short. */
export function listNames(names: readonly string[], most = 8): string {
  const shown = names.slice(0, most).map((name) => `"${name}"`);
  return shown.join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
