import { type Constraint, InputError } from "@harmonia/core";
import type { Host } from "../host.js";

export type Loader = Pick<Host, "load">;

/** The constraints of a user's module: a list as its default export, or each one by name. */
export async function loadConstraints<I = string, O = string>(
  host: Loader,
  specifier?: string,
): Promise<Constraint<I, O>[]> {
  if (!specifier) return [];
  if (/\.txt$/i.test(specifier)) {
    throw new InputError(
      `${specifier} is an analysis file, which needs transcribed forms. The adjectives' constraints come from a module.`,
    );
  }
  const found = await exportsOf<Constraint<I, O>>(host, specifier, "name", "violations");
  if (!found) throw new InputError(`Cannot load ${specifier}: there is no such module.`);
  if (found.length > 0) return found;
  throw new InputError(
    `${specifier} exports no constraints. Export a list of { name, violations(candidate) }.`,
  );
}

/** A built-in learner or model by its id, or else the one that a user's module exports. */
export async function builtInOrLoaded<Part extends { id: string; options: object }>(
  host: Loader,
  idOrModule: string,
  noun: "learner" | "model",
  builtIn: readonly Part[],
): Promise<Part> {
  const own = builtIn.find(({ id }) => id === idOrModule);
  if (own) return own;
  const found = await exportsOf<Part>(host, idOrModule, "id", "start");
  if (!found) {
    const ids = builtIn.map(({ id }) => id).join(", ");
    throw new InputError(`There is no ${noun} "${idOrModule}". Name one of ${ids}, or a module.`);
  }
  if (found.length === 0) {
    throw new InputError(
      `${idOrModule} exports no ${noun}. Export an { id, summary, options, start }.`,
    );
  }
  // A module may leave its options out. Spreading would lose the methods of a class's instance.
  return found[0].options ? found[0] : Object.assign(found[0], { options: {} });
}

/** The exports that have the given name and method, those of the default export for choice. */
async function exportsOf<Wanted>(
  host: Loader,
  specifier: string,
  name: string,
  method: string,
): Promise<Wanted[] | undefined> {
  const module = await host.load(specifier);
  if (!module) return undefined;
  const fits = (value: unknown): value is Wanted => {
    const fields = Object(value) as Record<string, unknown>;
    return typeof fields[name] === "string" && typeof fields[method] === "function";
  };
  const listed = [module.default].flat();
  if (!listed.some(fits)) return [...new Set(Object.values(module).flat().filter(fits))];
  if (listed.every(fits)) return listed;
  const position = listed.findIndex((value) => !fits(value)) + 1;
  throw new InputError(
    `Item ${position} of ${specifier} needs a ${name} and a ${method} function.`,
  );
}
