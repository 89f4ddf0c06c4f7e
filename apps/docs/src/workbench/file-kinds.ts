/** Its first line that is not a comment names a class, a constraint or GEN. */
export async function isAnalysisFile(file: File): Promise<boolean> {
  const start = (await file.slice(0, 4096).text()).replace(/\/\/.*/g, "").trimStart();
  return /^[^\t,;\n]+?(?: = [[{]|: +(?:\*|max|dep|ident))|^gen:/.test(start);
}

export async function isGrammarFile(file: File): Promise<boolean> {
  const start = await file.slice(0, 1024).text();
  return (
    /^\s*\{/.test(start) && /"model"\s*:/.test(start) && /"(?:weights|strata)"\s*:/.test(start)
  );
}

/** Praat names the class in a file's second line, perhaps in UTF-16. */
export async function isPairsFile(file: File): Promise<boolean> {
  return (await file.slice(0, 256).text()).replaceAll("\0", "").includes('"PairDistribution');
}
