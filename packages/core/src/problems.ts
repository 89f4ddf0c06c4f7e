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

/** An error of the given kind that says whose code threw `error`. */
export function blame(
  kind: new (message: string, options: ErrorOptions) => Error,
  who: string,
  error: unknown,
): Error {
  const blamed = new kind(`${who} failed: ${messageOf(error)}`, { cause: error });
  // A cause does not survive the trip from a worker, and a stack does.
  if (error instanceof Error) blamed.stack = `${blamed.name}: ${blamed.message}\n${error.stack}`;
  return blamed;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
