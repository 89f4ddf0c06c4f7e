import { expose } from "comlink";
import * as browsing from "./browse.js";
import * as learning from "./learn.js";

/** A job whose code is fetched when it is first asked for. */
function lazy<Args extends unknown[], Answer>(
  load: () => Promise<(...args: Args) => Answer>,
): (...args: Args) => Promise<Awaited<Answer>> {
  return async (...args: Args): Promise<Awaited<Answer>> => await (await load())(...args);
}

const jobs = {
  ...browsing,
  ...learning,
  open: lazy(async () => (await import("./open.js")).open),
  openGrammar: lazy(async () => (await import("./open.js")).openGrammar),
  openAsDataFrame: lazy(async () => (await import("./open.js")).openAsDataFrame),
  openApriori: lazy(async () => (await import("./open.js")).openApriori),
  openAsText: lazy(async () => (await import("./open.js")).openAsText),
  read: lazy(async () => (await import("./read.js")).read),
  writeData: lazy(async () => (await import("./write.js")).writeData),
  writeWorkbook: lazy(async () => (await import("./write.js")).writeWorkbook),
  fit: lazy(async () => (await import("./fit.js")).fit),
  rank: lazy(async () => (await import("./categorical.js")).rank),
  rate: lazy(async () => (await import("./ratings.js")).rate),
  typology: lazy(async () => (await import("./categorical.js")).typology),
  comparativesData: lazy(async () => (await import("./comparatives.js")).comparativesData),
  compareWord: lazy(async () => (await import("./comparatives.js")).compareWord),
  replicate: lazy(async () => (await import("./replicate.js")).replicate),
};

/** The jobs as the page sees them. Comlink's own type would split a union into several promises. */
export type Jobs = {
  [Name in keyof typeof jobs]: (
    ...args: Parameters<(typeof jobs)[Name]>
  ) => Promise<Awaited<ReturnType<(typeof jobs)[Name]>>>;
};

expose(jobs);
