import { statSync } from "node:fs";
import { access, readFile } from "node:fs/promises";
import { isAbsolute, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Constraint, InputError, type Learner } from "@harmonia/core";
import { messageOf } from "@harmonia/core/authoring";
import type { Context } from "../context.js";
import { fileError } from "../file-error.js";

/** The constraints of a user's module: a list as its default export, or each one by name. */
export async function loadConstraints<I = string, O = string>(
  context: Context,
  specifier: string,
): Promise<Constraint<I, O>[]> {
  const found = await exportsOf<Constraint<I, O>>(specifier, "name", "violations");
  await claimModule(context, specifier);
  if (found.length > 0) return found;
  throw new InputError(
    `${specifier} exports no constraints. Export a list of { name, violations(candidate) }.`,
  );
}

export async function loadLearnerModule(specifier: string): Promise<Learner> {
  const [learner] = await exportsOf<Learner>(specifier, "id", "start");
  if (learner) {
    // Spreading would lose the methods and getters of a class's instance.
    const { id, summary, options = {}, models, steps } = learner;
    return { id, summary, options, models, steps, start: learner.start.bind(learner) };
  }
  throw new InputError(
    `${specifier} exports no learner. Export an { id, summary, options, start }.`,
  );
}

/** Notes a module as an input, with the files that it imports by a relative path. */
export async function claimModule(context: Context, specifier: string): Promise<void> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(resolve("module.js"), { fsCache: false });
  const entry = jiti.esmResolve(isFile(specifier) ? resolve(specifier) : specifier, { try: true });
  const urls = new Set(entry?.startsWith("file:") ? [entry] : []);
  for (const url of urls) {
    const path = fileURLToPath(url);
    // The path as it was typed is the one that a saved study knows how to move.
    if (url === entry && statSync(specifier, { throwIfNoEntry: false })?.isFile())
      context.claim(specifier);
    else context.claim(isAbsolute(specifier) ? path : relative(".", path));
    for (const [, imported] of (await readFile(path, "utf8")).matchAll(RELATIVE_IMPORT)) {
      const found = jiti.esmResolve(imported, { try: true, parentURL: url });
      if (found) urls.add(found);
    }
  }
}

const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]*["'](\.\.?\/[^"'\n]*)["']/g;

function isFile(specifier: string): boolean {
  return /^[./]|\.[cm]?[jt]s$/.test(specifier);
}

/** The exports that have the given name and method, those of the default export for choice. */
async function exportsOf<Wanted>(
  specifier: string,
  name: string,
  method: string,
): Promise<Wanted[]> {
  const module = await importModule(specifier);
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

/** A JavaScript or TypeScript file, or a package installed in the working folder. */
async function importModule(specifier: string): Promise<Record<string, unknown>> {
  if (isFile(specifier)) {
    await access(specifier).catch((error) => Promise.reject(fileError("read", specifier, error)));
  }
  const [{ createJiti }, core, kit] = await Promise.all([
    import("jiti"),
    import("@harmonia/core"),
    import("@harmonia/learner-kit"),
  ]);
  const jiti = createJiti(resolve("module.js"), {
    fsCache: false,
    interopDefault: false,
    // A lone file can import these without having installed them.
    virtualModules: {
      "@harmonia/core": core,
      "@harmonia/learner-kit": kit,
      harmonia: core,
      "harmonia/learner-kit": kit,
    },
  });
  try {
    return await jiti.import(isFile(specifier) ? resolve(specifier) : specifier);
  } catch (error) {
    throw new InputError(
      `Cannot load ${specifier}: ${messageOf(error).split("\nRequire stack")[0]}`,
    );
  }
}
