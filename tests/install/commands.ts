const at = (name: string): string => `examples/data/${name}`;

/** Command lines to try after an install, each with something that it prints. Every command has some. */
export const trials: Record<string, [words: string[], printed: RegExp][]> = {
  check: [[[at("devoicing.csv"), "--constraints", at("devoicing-analysis.txt")], /candidates/]],
  fit: [[[at("loanwords.csv"), "--figures", "pdf", "--figure-format", "pdf"], /Lyman +3\.5/]],
  regress: [
    [[at("cluster-counts.csv"), "--formula", "cbind(deleted, kept) ~ suffix"], /suffix +-0\.687/],
  ],
  learn: [[[at("loanwords.csv"), "--figures", "png", "--figure-format", "png"], /Lyman/]],
  predict: [[[at("loanwords.csv"), "--grammar", at("loanword-weights.csv")], /dokːu.* 0\.644/]],
  simulate: [
    [
      [
        ...[at("loanwords.csv"), "--steps", "1000", "--runs", "4", "--workers", "2"],
        ...["--learner", "./examples/learner-margin/index.js", "--out", "runs.csv", "--json"],
      ],
      /"summary":\[.*"runs":4/,
    ],
  ],
  compare: [[[at("t-deletion.csv")], /without Max-Past .* -465\.19/]],
  // The built-in feature chart, and a Hasse diagram.
  rank: [
    [[at("loanword-outputs.csv"), "--constraints", at("loanword-analysis.txt")], /dogːu/],
    [[at("syllables.csv"), "--report", "ranking.html"], /NoCoda/],
  ],
  typology: [[[at("syllables.csv")], /15 languages/]],
  // Without a file, these three use what is shipped for English.
  phonotactics: [
    [["--form", "bnɪk"], /CMU Pronouncing Dictionary.*\nbnɪk +-\d/s],
    [[at("harmony-words.txt"), "--max-constraints", "3"], /3 constraints/],
  ],
  inflect: [
    [["--wug", "splɪŋ"], /splʌŋ/],
    [[at("plurals.csv"), "--wug", "flank"], /flenk/],
  ],
  scan: [[["--line", "The ferry leaves the harbour wall at six"], /ws ws ws ws ws/]],
  poets: [[[at("orchard.txt")], /56 lines of iambic pentameter/]],
  count: [[[at("reviews.txt")], /19 with -er/]],
  transcribe: [[["sour"], /S AW1 ER0/]],
  replicate: [[["--report", "paper.html", "--report", "paper.docx"], /Mon-er/]],
  convert: [
    [[at("loanwords.csv"), "loanwords.xlsx"], /Wrote 3 tableaux/],
    [["loanwords.xlsx", "--to", "data-frame"], /dogːu,dokːu,574/],
  ],
};
