import type { Plugin } from "vitepress";

/**
 * The page lists the analyses, and only the worker loads them. Were the page's bundle to have them
 * too, every reader of files would come with the first page, since they share modules with it.
 */
export function catalogueOnly(): Plugin {
  return {
    name: "catalogue-only",
    apply: "build",
    transform: (code, id): string | undefined =>
      id.endsWith("analyses/src/catalogue.ts")
        ? code.replace(/import\("[^"]+"\)/g, "undefined")
        : undefined,
  };
}
