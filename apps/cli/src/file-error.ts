import { getSystemErrorMap } from "node:util";
import { InputError } from "@harmonia/core";
import { messageOf } from "@harmonia/core/authoring";

export function fileError(verb: "read" | "write", path: string, error: unknown): InputError {
  const { errno } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(error);
  return new InputError(`Cannot ${verb} ${path}: ${reason}.`, { cause: error });
}
