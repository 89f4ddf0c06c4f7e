import { statSync } from "node:fs";
import { access, readFile } from "node:fs/promises";
import { isAbsolute, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@harmonia/core";
import { messageOf } from "@harmonia/core/authoring";
import type { Context } from "../context.js";
import { fileError } from "../file-error.js";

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

/** A JavaScript or TypeScript file, or a package installed in the working folder if there is one. */
export async function importModule(
  specifier: string,
): Promise<Record<string, unknown> | undefined> {
  if (isFile(specifier)) {
    await access(specifier).catch((error) => Promise.reject(fileError("read", specifier, error)));
  }
  const [{ createJiti }, core, authoring, kit] = await Promise.all([
    import("jiti"),
    import("@harmonia/core"),
    import("@harmonia/core/authoring"),
    import("@harmonia/learner-kit"),
  ]);
  const jiti = createJiti(resolve("module.js"), {
    fsCache: false,
    interopDefault: false,
    // A lone file can import these without having installed them.
    virtualModules: {
      "@harmonia/core": core,
      "@harmonia/learner-kit": kit,
      "@harmonia/core/authoring": authoring,
      harmonia: core,
      "harmonia/core/authoring": authoring,
      "harmonia/learner-kit": kit,
    },
  });
  try {
    return await jiti.import(isFile(specifier) ? resolve(specifier) : specifier);
  } catch (error) {
    if (messageOf(error).includes(`Cannot find module '${specifier}'`)) return undefined;
    throw new InputError(
      `Cannot load ${specifier}: ${messageOf(error).split("\nRequire stack")[0]}`,
    );
  }
}
