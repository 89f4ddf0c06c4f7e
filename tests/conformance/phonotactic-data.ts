import { readFileSync } from "node:fs";
import { createLexicon, type Lexicon, readWordList } from "@harmonia/learner-phonotactic";
import { readChart } from "@harmonia/phonology";
import { reference } from "./reference.js";

export const read = (path: string): string =>
  readFileSync(reference(`phonotactics/${path}`), "utf8");

export const linesOf = (path: string): string[] =>
  read(path)
    .split(/[\r\n]+/)
    .filter((line) => line.trim());

export function lexiconOf(words: string, chart?: string): Lexicon {
  return createLexicon(readWordList(read(words)), {
    chart: chart ? readChart(read(chart)) : undefined,
  });
}

type Rated = [form: string, rating: number][];

const rowsOf = (path: string): string[][] =>
  linesOf(path)
    .slice(1)
    .map((line) => line.split(/[\t,]/));
const daland = (): string[][] => rowsOf("english-daland2011/overall_scores.csv");

export const scholes = (): Rated =>
  rowsOf("english-onsets-hw2008/scholes.tsv").map(([onset, yes]) => [onset, Number(yes)]);

/** Each set of ratings, with the typing errors that its source notes put right. */
export const RATINGS: Record<string, () => Rated> = {
  scholes62: () => scholes().filter(([onset]) => !["T L", "D L", "N L", "V ZH"].includes(onset)),
  daland_onsets96: () => daland().map(([onset, , rating]) => [onset, Number(rating)]),
  daland_unattested: () =>
    daland()
      .filter(([, kind]) => kind === "unattested")
      .map(([onset, , rating]) => [onset, Number(rating)]),
  daland_words: () =>
    rowsOf("english-daland2011/EnglishJudgment.csv").map((row) => [
      row[4].replace(/Coda|\d/g, ""),
      Number(row[2]),
    ]),
  albright_hayes: () =>
    rowsOf("english-albright-hayes2003/albright_hayes_2003.csv")
      .filter((row) => row[2])
      .map((row) => [row[2].replace("F LEH", "F L EH T"), Number(row[6])]),
  hayes_white(): Rated {
    const responses = new Map<string, number[]>();
    for (const row of rowsOf("english-hayes-white2013/white_hayes_2012.csv")) {
      const form = row[2].replace(/^C /, "K ").replace(" I ", " IH ");
      if (row[13] !== "NA") responses.set(form, [...(responses.get(form) ?? []), Number(row[13])]);
    }
    return Array.from(responses, ([form, all]) => [form, all.reduce((a, b) => a + b) / all.length]);
  },
};
