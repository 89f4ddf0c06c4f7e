import type { Plugin } from "esbuild";

/**
 * Once jschardet has the encoding it goes on to guess the language, which we never read. Unpacking
 * its models for that takes longer than most commands do.
 */
export const withoutLanguageGuess: Plugin = {
  name: "without-language-guess",
  setup(build): void {
    build.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: "export const fillLanguages = (_, results) => results;",
    }));
  },
};
