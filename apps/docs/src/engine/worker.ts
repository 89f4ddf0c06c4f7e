import { expose } from "comlink";
import * as analysing from "./analyse.js";
import * as browsing from "./browse.js";

/** A job whose code is fetched when it is first asked for. */
function lazy<Args extends unknown[], Answer>(
  load: () => Promise<(...args: Args) => Answer>,
): (...args: Args) => Promise<Awaited<Answer>> {
  return async (...args: Args): Promise<Awaited<Answer>> => await (await load())(...args);
}

const jobs = {
  ...browsing,
  ...analysing,
  open: lazy(async () => (await import("./open.js")).open),
  openGrammar: lazy(async () => (await import("./open.js")).openGrammar),
  openAsDataFrame: lazy(async () => (await import("./open.js")).openAsDataFrame),
  openApriori: lazy(async () => (await import("./open.js")).openApriori),
  openAsText: lazy(async () => (await import("./open.js")).openAsText),
  read: lazy(async () => (await import("./read.js")).read),
  writeData: lazy(async () => (await import("./write.js")).writeData),
  writeWorkbook: lazy(async () => (await import("./write.js")).writeWorkbook),
  comparativesData: lazy(async () => (await import("./comparatives.js")).comparativesData),
  compareWord: lazy(async () => (await import("./comparatives.js")).compareWord),
};

/** The jobs as the page sees them. Comlink's own type would split a union into several promises. */
export type Jobs = {
  [Name in keyof typeof jobs]: (
    ...args: Parameters<(typeof jobs)[Name]>
  ) => Promise<Awaited<ReturnType<(typeof jobs)[Name]>>>;
};

expose(jobs);
